#version 330 core
#include "frame.glsl"

layout(location = 0) in vec3 position;

void main() { gl_Position = project(lamp, position); }
