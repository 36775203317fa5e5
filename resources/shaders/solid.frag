#version 330 core

uniform float lit; // 0 in a flat world
in vec3 facing;
flat in vec4 color;
out vec4 fragment;

void main() {
    // A sheet, and the inside of a cut solid, are seen from behind.
    vec3 normal = normalize(gl_FrontFacing ? facing : -facing);
    // The main light is that of the particles; a weak one from the other side keeps shadows from going flat.
    float key = max(0.0, dot(normal, vec3(-0.40, 0.50, 0.77)));
    float fill = max(0.0, dot(normal, vec3(0.80, -0.20, 0.57)));
    float gleam = max(0.0, dot(normal, vec3(-0.21, 0.27, 0.94)));
    gleam *= gleam;
    gleam *= gleam;
    gleam *= gleam;
    gleam *= gleam;
    vec3 surface = color.rgb * (0.32 + 0.62 * key + 0.16 * fill) + 0.18 * gleam * gleam;
    fragment = vec4(mix(color.rgb, min(surface, 1.0), lit), 1.0) * color.a;
}
