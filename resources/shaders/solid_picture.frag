#version 330 core

uniform sampler2D colors;
uniform sampler2D depths;
out vec4 fragment;

void main() {
    fragment = texelFetch(colors, ivec2(gl_FragCoord.xy), 0);
    gl_FragDepth = texelFetch(depths, ivec2(gl_FragCoord.xy), 0).r;
}
