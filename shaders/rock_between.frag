#version 330 core
// Each pixel of rock, from the lattice points round it.
#define FRAME_IS_HANDED_ON
#include "lattice.glsl"

noperspective in vec2 view_pixel;
noperspective in vec3 view_ray;
out vec4 colour;

#ifdef ON_LLVMPIPE
// Pixels are shaded in squares of four, and each square lies in one cell. Each pixel fetches one of the cell's
// corners, and learns the other three from its neighbours. That needs derivatives which differ from row to row, and
// not every driver's do.
vec4 moved(vec4 value, vec2 away) {
    value += dFdx(value) * away.x;
    return value + dFdy(value) * away.y;
}

Corner between_corners(vec2 place) {
    vec2 point = floor(place) + 2.0 * fract(0.5 * view_pixel) - 0.5;
    Corner own = corner_at(point);
    return Corner(moved(own.shape, place - point), moved(own.light, place - point), own.shine, own.lining);
}
#else
Corner between_corners(vec2 place) {
    vec4 points = floor(place).xyxy + vec4(0.0, 0.0, 1.0, 1.0);
    return blended(blended(corner_at(points.xy), corner_at(points.zy), fract(place.x)),
                   blended(corner_at(points.xw), corner_at(points.zw), fract(place.x)), fract(place.y));
}
#endif

void main() {
    Rock rock = rock_of(between_corners(view_pixel / kCellPixels));
    colour = shade_rock(view_pixel, view_ray, rock);
    gl_FragDepth = depth_code(1.0 / rock.depth);
}
