#version 330 core
#include "ground.glsl"
#include "vertex.glsl"

void main() { gl_Position = project(lamp, lifted(placed(model_position), footing)); }
