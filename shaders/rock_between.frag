#version 330 core
// Each pixel of rock, from the lattice points round it.
#include "lattice.glsl"

out vec4 colour;

void main() {
    vec2 place = gl_FragCoord.xy / kCellPixels;
    vec4 points = floor(place).xyxy + vec4(0.0, 0.0, 1.0, 1.0);
    Rock rock = rock_of(blended(blended(corner_at(points.xy), corner_at(points.xw), fract(place.y)),
                                blended(corner_at(points.zy), corner_at(points.zw), fract(place.y)), fract(place.x)));
    colour = shade_rock(gl_FragCoord.xy, rock);
    gl_FragDepth = depth_code(1.0 / rock.depth);
}
