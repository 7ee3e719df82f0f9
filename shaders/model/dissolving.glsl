// A body that is burning away, forming, or made of smoke.
#include "../frame.glsl"

uniform sampler3D blotches;
#ifdef DISSOLVING
in vec4 in_smoke;  // where in the drifting noise, and how much of the body has gone there
in vec3 embers;
#endif

// Discards what has gone, and gives the light of the edges that are going.
vec3 dissolved() {
#ifdef DISSOLVING
    vec4 smoke = textureLod(blotches, in_smoke.xyz, 0.0);
    vec2 ripples = wave(in_smoke.xz * vec2(17.0, 21.0) + in_smoke.y * vec2(5.0, -7.0) + 1.5 * smoke.yw);
    float left = 0.45 * smoke.x + 0.55 * (0.5 + 0.2 * (ripples.x + ripples.y)) - in_smoke.w;
    if (left < 0.0) discard;
    return embers * square(square(saturate(1.0 - left * 14.0)));
#else
    return vec3(0.0);
#endif
}
