#version 330 core
// One point for each cell of pixels, thrown away unless the cell is marked. A software rasteriser runs both sides of
// every branch, so leaving pixels out of the draw is the only way to spare them work.

uniform sampler2D marks;
layout(location = 0) in vec4 cell;  // its middle in NDC, and in `marks`

void main() {
    float mark = textureLod(marks, cell.zw, 0.0).r;
    gl_Position = vec4(cell.xy, mark > 0.0 ? 0.0 : 2.0, 1.0);
#ifdef IN_WINDOW
    gl_Position.y = -gl_Position.y;
#endif
}
