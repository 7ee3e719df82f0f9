#version 330 core
// Halves a surface: each texel is filtered from the four that it covers.

uniform sampler2D drawn;
out vec4 packed_surface;

void main() { packed_surface = textureLod(drawn, 2.0 * gl_FragCoord.xy / vec2(textureSize(drawn, 0)), 0.0); }
