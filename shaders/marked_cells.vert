#version 330 core
// One point for each cell of pixels, thrown away unless the cell is marked. A software rasteriser runs both sides of
// every branch, so leaving pixels out of the draw is the only way to spare them work.
#include "frame.glsl"

uniform sampler2D marks;
uniform float flip;  // -1 for the window, whose rows count upward
layout(location = 0) in vec2 cell;
flat out float mark;

void main() {
    mark = texelFetch(marks, ivec2(cell), 0).r;
    vec2 middle = min((cell + 0.5) * kCellPixels, view_size - 0.01);
    gl_Position = vec4(ndc_of_pixel(middle) * vec2(1.0, flip), mark > 0.0 ? 0.0 : 2.0, 1.0);
}
