#version 330 core
// One triangle that covers the target; or a fan of twelve corners that covers the circle inside it.
#include "frame.glsl"

#ifdef ON_LLVMPIPE
flat out vec4 handed_rows[kFrameRows];
#endif

// For a target of the view's size. On llvmpipe they cost less than gl_FragCoord and what would be worked out from it.
noperspective out vec2 view_pixel;
noperspective out vec3 view_ray;

void main() {
#ifdef ON_LLVMPIPE
    handed_rows = frame_rows;
#endif
#ifdef DISC
    float angle = radians(30.0) * (float(gl_VertexID) + 0.5);
    gl_Position = vec4(1.02 * vec2(cos(angle), sin(angle)), 0.0, 1.0);
#else
    gl_Position = vec4(vec2(gl_VertexID & 1, gl_VertexID >> 1) * 4.0 - 1.0, 0.0, 1.0);
#endif
    view_pixel = (0.5 + 0.5 * gl_Position.xy) * view_size;
    view_ray = ray_through_pixel(view_pixel);
}
