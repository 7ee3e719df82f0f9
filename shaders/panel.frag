#version 330 core
// Nothing but a copy, for which a software rasteriser has a quick path.

uniform sampler2D u_picture;
in vec2 v_uv;
out vec4 o_colour;

void main() { o_colour = texture(u_picture, v_uv); }
