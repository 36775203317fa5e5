#version 330 core

in vec2 across;
in vec4 color;
out vec4 fragment;

void main() {
    fragment = color * clamp(across.y - abs(across.x) + 0.5, 0.0, 1.0);
}
