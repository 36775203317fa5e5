#version 330 core

in vec2 corner;
flat in vec4 color;
flat in vec4 rim;
flat in vec4 shape;
out vec4 fragment;

float covered(float distanceInside) {
    return clamp(distanceInside + 0.5, 0.0, 1.0);
}

void main() {
    vec2 offset = shape.w > 0.0 ? (gl_PointCoord * 2.0 - 1.0) * shape.w : corner;
    float radius = shape.x;
    float fromCentre = length(offset);

    // The sphere is an impostor: its normal follows from where in the disc this pixel lies.
    vec2 slope = offset / radius;
    vec3 normal = vec3(slope, sqrt(max(0.0, 1.0 - dot(slope, slope))));
    float lit = max(0.0, dot(normal, vec3(-0.40, -0.50, 0.77)));
    float gleam = lit * lit;
    gleam *= gleam;
    gleam *= gleam;
    vec3 surface = color.rgb * (0.50 + 0.55 * lit) + 0.25 * gleam * gleam;

    vec2 away = abs(offset);
    vec2 bar = vec2(0.58 * radius, max(0.12 * radius, 0.8));
    float minus = covered(min(bar.x - away.x, bar.y - away.y));
    float upright = covered(min(bar.x - away.y, bar.y - away.x));
    float mark = shape.z == 0.0 ? 0.0 : shape.z == 1.0 ? max(minus, upright) : minus;
    surface = mix(surface, vec3(0.05, 0.06, 0.09), 0.85 * mark);

    float ring = covered(shape.y - fromCentre) * covered(fromCentre - mix(radius, shape.y, 0.35));
    fragment = vec4(min(surface, 1.0), 1.0) * color.a * covered(radius - fromCentre) + vec4(rim.rgb, 1.0) * rim.a * ring;
    // Or the corners of its square would leave their depth.
    if (fragment.a == 0.0)
        discard;
}
