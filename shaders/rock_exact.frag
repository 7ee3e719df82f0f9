#version 330 core
// A pixel of rock from its own ray and its own light: what the lattice stands in for.
#define FRAME_IS_HANDED_ON
#define NO_SHORTCUTS
#include "rock_light.glsl"

out vec4 colour;

void main() {
    Rock rock = light_rock(gl_FragCoord.xy, skip_at(gl_FragCoord.xy));
    colour = shade_rock(gl_FragCoord.xy, rock);
    gl_FragDepth = depth_code(1.0 / rock.depth);
}
