#version 330 core
#define BETWEEN_STAGES out
#define FLAT_BETWEEN_STAGES flat out
#include "vertex_light.glsl"

out float inscatter;

void main() { inscatter = inscatter_at(light_vertex()); }
