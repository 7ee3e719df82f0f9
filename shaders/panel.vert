#version 330 core
// A rectangle of the window, as a strip of two triangles.

uniform vec4 u_bounds;  // its lower left and upper right corners, in clip space
out vec2 v_uv;

void main() {
    v_uv = vec2(gl_VertexID & 1, gl_VertexID >> 1);
    gl_Position = vec4(mix(u_bounds.xy, u_bounds.zw, v_uv), 0.0, 1.0);
}
