#version 330 core
// One cone for each block of pixels: how far all of the block's rays may skip.
#define FRAME_IS_HANDED_ON
#include "field.glsl"

uniform vec2 block_size;  // in NDC
uniform float first_column;  // the eye's cones begin at 0, and the lamp's follow
out float skip;

void main() {
    bool from_lamp = first_column > 0.0;
    vec2 ndc = (gl_FragCoord.xy - vec2(first_column, 0.0)) * block_size - 1.0;
    vec3 ray = from_lamp ? ray_through(lamp, ndc) : ray_through(eye, ndc);
    float slope = 0.72 * block_size.y * (from_lamp ? lamp.half_height : eye.half_height) / length(ray);
    skip = march_cone(from_lamp ? lamp.position : eye.position, normalize(ray), slope);
}
