#version 330 core

uniform vec4 box; // left, bottom, right, top

void main() {
    gl_Position = vec4(mix(box.xy, box.zw, vec2(gl_VertexID % 2, gl_VertexID / 2)), 0.0, 1.0);
}
