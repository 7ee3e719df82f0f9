#version 330 core
// Blurs a pixel along the edge that it lies on, which takes the steps out of the edge.
#include "frame.glsl"

uniform sampler2D view;
uniform float flip;
out vec4 colour;

vec4 near(vec2 offset) {
    return textureLod(view, (gl_FragCoord.xy + offset) * (vec2(1.0, flip) / view_size) + vec2(0.0, 0.5 - 0.5 * flip), 0.0);
}

void main() {
    vec4 a = near(vec2(-0.5, -0.5));
    vec4 b = near(vec2(0.5, 0.5));
    vec4 c = near(vec2(0.5, -0.5));
    vec4 d = near(vec2(-0.5, 0.5));
    vec2 slope = vec2(b.a - a.a + c.a - d.a, b.a - a.a - c.a + d.a);
    float strength = saturate(length(slope) * 70.0 - 0.6);
    vec2 along = vec2(-slope.y, slope.x) * (1.5 * strength / (length(slope) + 1e-5));
    colour = mix(0.5 * (near(along) + near(-along)), 0.25 * (a + b + c + d), 0.4 * strength);
}
