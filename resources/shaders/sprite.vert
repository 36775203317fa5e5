#version 330 core

uniform vec2 viewSize;
uniform float pixelRatio;
in vec4 place; // x, y, radius, depth
in vec3 cornerAndMark;
in vec4 packedColor;
in vec4 packedRim;
out vec2 corner;
flat out vec4 color;
flat out vec4 rim;
flat out vec4 shape; // in device pixels: radius, outer radius; then the mark, and the reach of a point

void main() {
    vec3 whole = round(cornerAndMark * 127.0);
    float outer = place.z + (packedRim.a > 0.0 ? 3.0 : 0.0);
    float reach = outer + 0.5;
    corner = whole.xy;
    gl_Position = vec4(((place.xy + corner * reach) / viewSize * 2.0 - 1.0) * vec2(1.0, -1.0), place.w, 1.0);
    gl_PointSize = 2.0 * reach * pixelRatio;
    corner *= reach * pixelRatio;
    color = packedColor.bgra;
    rim = packedRim.bgra;
    shape = vec4(place.z * pixelRatio, outer * pixelRatio, place.z >= 4.5 ? whole.z : 0.0,
                 whole.x == 0.0 ? reach * pixelRatio : 0.0);
}
