#version 330 core
// One triangle that covers the target; or a fan of twelve corners that covers the circle inside it.
#include "frame.glsl"

#ifdef ON_LLVMPIPE
flat out vec4 handed_rows[kFrameRows];
#endif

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
}
