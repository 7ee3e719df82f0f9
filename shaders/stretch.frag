#version 330 core
// llvmpipe knows a shader this plain, and runs it several times as fast as a stretching blit.

uniform sampler2D view;
in vec2 place;
out vec4 colour;

void main() { colour = texture(view, place); }
