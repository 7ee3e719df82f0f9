#version 330 core
// Covers the view, and hands on what each pixel needs of the frame: a software rasteriser reads a uniform block slowly.
#include "detail.glsl"

uniform vec4 to_lattice;  // scale and offset, from pixels
noperspective out vec2 lattice_place;
noperspective out vec3 ray;
flat out Outlook outlook;

void main() {
    vec2 ndc = vec2(gl_VertexID & 1, gl_VertexID >> 1) * 4.0 - 1.0;
    gl_Position = vec4(ndc, 0.0, 1.0);
    lattice_place = (ndc * 0.5 + 0.5) * view_size * to_lattice.xy + to_lattice.zw;
    ray = ray_through(eye, ndc);
    outlook = outlook_of_frame();
}
