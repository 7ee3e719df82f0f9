#version 330 core
#include "vertex_light.glsl"

out float inscatter;

void main() { inscatter = inscatter_at(light_vertex()); }
