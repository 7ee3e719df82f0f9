#version 330 core
// Each pixel of rock, from the lattice points round it.
#include "lattice.glsl"

out vec4 colour;

void main() {
    Rock rock = rock_of(blended(cell_round(gl_FragCoord.xy), fract(gl_FragCoord.xy / kCellPixels)));
    colour = shade_rock(gl_FragCoord.xy, rock);
    gl_FragDepth = depth_code(1.0 / rock.depth);
}
