#version 330 core
#include "skinning.glsl"

void main() { gl_Position = project(lamp, in_world(vec4(rest_position, 1.0) * skin_matrix(), footing)); }
