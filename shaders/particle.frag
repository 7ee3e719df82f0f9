#version 330 core
#include "ultra/depth.glsl"

in vec2 corner;
flat in vec4 tint;
flat in vec2 wisp;  // which tuft of smoke it is, or 0; and how far that has drifted
out vec4 colour;    // premultiplied

void main() {
    float density = saturate(1.0 - dot(corner, corner)) * (1.0 - 0.55 * dot(corner, corner));
    vec2 bend = wave(corner.x * vec2(0.7, -0.9) + corner.y * vec2(0.35, 0.5) + wisp.x * vec2(7.0, 13.0) + wisp.y);
    vec2 bent = wave(corner.x * vec2(1.5, 2.3) + corner.y * vec2(-0.45, 0.6) + 0.35 * bend.yx - wisp.y);
    float tuft = 0.5 + 0.11 * (bend.x + bent.x) + 0.07 * bent.y;
    density = wisp.x > 0.0 ? saturate(density * (3.6 * tuft - 0.9)) : density;
#ifdef SOFT_PARTICLES
    // There is no depth test: it thins toward what is behind it, so that smoke has no edge where it meets the rock.
    density *= saturate((depth_at(ivec2(gl_FragCoord.xy)) - 1.0 / gl_FragCoord.w) / (wisp.x > 0.0 ? 0.12 : 0.01));
#endif
    colour = min(tint * density, 1.0);
}
