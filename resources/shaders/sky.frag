#version 330 core

in vec3 ray;
uniform vec3 background;
uniform vec3 ink;
uniform float stars;
/// The angle that one pixel spans.
uniform float pixel;

// Lengths are in GM/c^2. `rays` is the table of LightRays.
uniform bool hasHole;
uniform vec3 towardsHole;
uniform float radius;
uniform float shadowAngle;
uniform float sweep;
uniform sampler2D rays;
uniform float ring;
uniform float disc;

out vec4 fragment;

const float pi = 3.14159265;

vec3 scramble(ivec3 cell) {
    uint bits = uint(cell.x) * 0x9e3779b1u ^ uint(cell.y) * 0x85ebca77u ^ uint(cell.z) * 0xc2b2ae3du;
    bits = (bits ^ bits >> 15) * 0x2c1b3c6du;
    bits = (bits ^ bits >> 13) * 0x297a2d39u;
    return vec3(ivec3(uvec3(bits >> 22, bits >> 12, bits >> 2) & 1023u)) / 1023.0;
}

// One star in each cell of a cube around the eye, and a band in which they are brighter.
vec3 starlight(vec3 direction) {
    vec3 size = abs(direction);
    float major = max(size.x, max(size.y, size.z));
    vec3 face = size.x == major ? direction.yzx : size.y == major ? direction.zxy : direction;
    float cells = exp2(floor(log2(1.0 / (12.0 * pixel))));
    vec2 place = face.xy / major * cells;
    vec3 draw = scramble(ivec3(floor(place), (size.x == major ? 1 : size.y == major ? 2 : 3) * int(sign(face.z))));
    vec2 away = (fract(place) - 0.15 - 0.7 * draw.xy) / (cells * pixel);

    float latitude = dot(direction, vec3(0.62, 0.27, 0.74)) + 0.06;
    float band = 1.0 / (1.0 + 90.0 * latitude * latitude);
    float rank = draw.z * draw.z;
    rank *= mix(rank * rank, 1.0, 0.7 * band);
    float light = rank * max(0.0, 1.0 - dot(away, away) / (0.9 + 1.6 * rank)) + 0.10 * band * band;
    vec3 tint = ink * mix(vec3(0.75, 0.85, 1.0), vec3(1.0, 0.9, 0.75), draw.x * rank);
    return mix(background, tint, stars * min(light, 1.0));
}

// A thin disc on circular orbits. Its light is shifted by gravity and by its motion, and beamed.
vec4 discLight(float r, float angularMomentum) {
    float shift = sqrt(1.0 - 3.0 / r) / (1.0 - angularMomentum * inversesqrt(r * r * r));
    float heat = shift * sqrt(6.0 / r) * 1.45;
    float rings = 0.92 + 0.08 * sin(5.0 * r);
    vec3 color = clamp(vec3(1.9, 1.0, 0.42) * heat * vec3(1.0, heat, heat * heat) * vec3(0.72, 0.62, 0.55) * rings, 0.0, 1.0);
    float cover = 0.9 * smoothstep(6.0, 6.25, r) * smoothstep(0.0, 0.55 * (disc - 6.0) + 0.01, disc - r);
    return vec4(color, 1.0) * cover;
}

void main() {
    vec3 direction = normalize(ray);
    if (!hasHole) {
        fragment = vec4(starlight(direction), 1.0);
        return;
    }
    // The ray stays in the plane of these two, and is at cos(phi) outwards + sin(phi) onwards.
    vec3 outwards = -towardsHole;
    vec3 normal = cross(outwards, direction);
    float sine = max(length(normal), 1e-12);
    vec3 onwards = cross(normal, outwards) / sine;
    float angle = atan(sine, dot(direction, towardsHole));

    vec2 texels = vec2(textureSize(rays, 0));
    float row = (angle / (angle + shadowAngle) * (pi + shadowAngle) / pi * (texels.y - 1.0) + 0.5) / texels.y;
    float swept = pi - angle + textureLod(rays, vec2(1.0, row), 0.0).r;
    float outside = (angle - shadowAngle) / pixel;
    vec3 color = starlight(cos(swept) * outwards + sin(swept) * onwards) * clamp(outside + 0.5, 0.0, 1.0);
    // Light that has circled the hole many times crowds into a ring that is thinner than any pixel.
    color += ring * vec3(1.0, 0.85, 0.6) * 0.9 / (1.0 + outside * outside * (outside < 0.0 ? 3.0 : 0.6));

    float impact = radius * sine * inversesqrt(1.0 - 2.0 / radius);
    float firstCrossing = mod(atan(-outwards.z, onwards.z), pi);
    for (int turn = 2; turn >= 0 && impact < disc + 2.0; --turn) {
        float phi = firstCrossing + float(turn) * pi;
        float u = textureLod(rays, vec2((phi / sweep * (texels.x - 2.0) + 0.5) / texels.x, row), 0.0).r;
        if (u * disc > 1.0 && u < 1.0 / 6.0) {
            vec4 light = discLight(1.0 / u, -impact * normal.z / sine);
            color = light.rgb + color * (1.0 - light.a);
        }
    }
    fragment = vec4(color, 1.0);
}
