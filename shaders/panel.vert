#version 330 core
// A rectangle of the window.
#include "rectangle.glsl"

uniform vec4 u_bounds;  // its lower left and upper right corners, in clip space
out vec2 v_uv;

void main() {
    v_uv = corner_of_rectangle();
    gl_Position = vec4(mix(u_bounds.xy, u_bounds.zw, v_uv), 0.0, 1.0);
}
