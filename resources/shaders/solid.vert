#version 330 core

uniform mat4 projection;
uniform mat3 toView;
in vec4 place; // x, y, z, and how far behind the cut
in vec3 normal;
in vec4 packedColor;
out vec3 facing;
flat out vec4 color;

void main() {
    gl_Position = projection * vec4(place.xyz, 1.0);
    gl_ClipDistance[0] = place.w;
    facing = toView * normal;
    color = packedColor.bgra;
}
