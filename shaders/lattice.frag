#version 330 core
// Finds and lights the rock at the corners of each cell of pixels.
#define FRAME_IS_HANDED_ON
#include "lattice.glsl"
#include "rock_light.glsl"

out uvec4 texel;

void main() {
    vec2 pixel = (gl_FragCoord.xy - 0.5) * kCellPixels;
    texel = packed_rock(light_rock(pixel, skip_at(pixel)));
}
