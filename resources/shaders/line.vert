#version 330 core

uniform vec2 viewSize;
uniform float pixelRatio;
in vec4 place; // x, y, distance from the middle, half the width
in vec4 packedColor;
in float depth;
out vec2 across;
out vec4 color;

void main() {
    gl_Position = vec4((place.xy / viewSize * 2.0 - 1.0) * vec2(1.0, -1.0), depth, 1.0);
    across = place.zw * pixelRatio;
    color = vec4(packedColor.bgr, 1.0) * packedColor.a;
}
