#version 330 core
// Marks each cell of the finished view across which depth jumps and lightness with it.
#define FRAME_IS_HANDED_ON
#include "frame.glsl"

uniform sampler2D view_nearest;
out float mark;

vec2 depth_and_lightness(vec2 offset) {
    return textureLod(view_nearest, (gl_FragCoord.xy + offset) * (kCellPixels / view_size), 0.0).ag;
}

void main() {
    vec2 middle = depth_and_lightness(vec2(0.0));
    vec2 a = depth_and_lightness(vec2(-0.5, -0.5));
    vec2 b = depth_and_lightness(vec2(0.5, 0.5));
    vec2 c = depth_and_lightness(vec2(0.5, -0.5));
    vec2 d = depth_and_lightness(vec2(-0.5, 0.5));
    vec2 spread = max(max(max(a, b), max(c, d)), middle) - min(min(min(a, b), min(c, d)), middle);
    float bend = max(abs(a.x + b.x - 2.0 * middle.x), abs(c.x + d.x - 2.0 * middle.x));
    mark = max(bend, spread.x - 0.02) > 0.009 && spread.y > 0.07 ? 1.0 : 0.0;
}
