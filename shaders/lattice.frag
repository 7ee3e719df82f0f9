#version 330 core
// Finds and lights the rock at the corners of each cell of pixels.
#include "rock_light.glsl"

uniform float cell_pixels;
layout(location = 0) out vec4 shape;
layout(location = 1) out vec4 light;

void main() {
    vec2 pixel = (gl_FragCoord.xy - 0.5) * cell_pixels;
    Rock rock = light_rock(pixel, skip_at(pixel));
    shape = vec4(rock.normal * (1.0 + kShineAsLength * rock.lit.shine), rock.nearness);
    light = vec4(rock.lit.diffuse, rock.lit.veil);
}
