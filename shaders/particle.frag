#version 330 core
#include "frame.glsl"

uniform sampler3D blotches;
in vec2 corner;
flat in vec4 tint;
flat in float wisp;
out vec4 colour;  // premultiplied

void main() {
    float density = square(saturate(1.0 - dot(corner, corner)));
    float tuft = textureLod(blotches, vec3(corner * vec2(0.36, 0.15), time * 0.04) + wisp * 7.0, 0.0).x;
    density = wisp > 0.0 ? saturate(density * (3.6 * tuft - 0.9)) : density;
    colour = min(tint * density, 1.0);
}
