#version 330 core
// Covers the view, and hands on what each pixel needs of the frame: a software rasteriser reads a uniform block slowly.
#include "lattice.glsl"

noperspective out vec3 ray;
flat out vec2 lattice_texel;
flat out Outlook outlook;

void main() {
    vec2 ndc = vec2(gl_VertexID & 1, gl_VertexID >> 1) * 4.0 - 1.0;
    gl_Position = vec4(ndc, 0.0, 1.0);
    lattice_texel = 1.0 / vec2(textureSize(lattice, 0));
    ray = ray_through(eye, ndc);
    outlook = outlook_of_frame();
}
