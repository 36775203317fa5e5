#version 330 core

uniform vec3 forward;
/// To the right and upper edges of the view.
uniform vec3 across;
uniform vec3 up;
out vec3 ray;

// One triangle that covers the view.
void main() {
    vec2 corner = vec2(gl_VertexID == 1 ? 3.0 : -1.0, gl_VertexID == 2 ? 3.0 : -1.0);
    ray = forward + corner.x * across + corner.y * up;
    gl_Position = vec4(corner, 0.0, 1.0);
}
