#version 330 core

in vec2 corner;
flat in vec4 color;
flat in vec4 shape;
out vec4 fragment;

void main() {
    float fade = max(0.0, 1.0 - length(corner) / shape.x);
    fragment = vec4(color.rgb, 1.0) * color.a * fade * fade;
}
