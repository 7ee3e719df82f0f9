// The colour of rock before its texture: the blotches, bands and streaks that change slowly from pixel to pixel.
#include "lining.glsl"

// Four smooth noises, each a tile or two across. At that size, waves that bend each other pass for a texture.
vec4 blotches_at(vec3 point) {
    vec4 bend = wave(point.x * vec4(0.21, -0.13, 0.09, 0.31) + point.y * vec4(0.27, 0.37, -0.2, 0.17) + point.z * vec4(-0.11, 0.23, 0.33, 0.15));
    vec4 bent = wave(point.x * vec4(0.17, 0.35, -0.37, -0.19) + point.y * vec4(-0.3, 0.21, 0.25, 0.43) + point.z * vec4(0.39, 0.14, 0.16, 0.41) + 0.23 * bend.yzwx);
    return 0.5 + 0.15 * (bend + bent);
}

// The same, a hand's breadth across and drawn out downward, as water leaves them.
vec3 streaks_at(vec3 point, vec4 blotch) {
    vec2 place = point.xz + 0.25 * blotch.xy;
    vec4 bend = wave(place.x * vec4(1.3, -0.7, 1.9, 0.5) + place.y * vec4(0.6, 1.7, -0.9, 2.3) + point.y * vec4(0.11, -0.13, 0.17, 0.09));
    vec4 bent = wave(place.x * vec4(-1.1, 2.9, 0.8, 0.0) + place.y * vec4(2.1, 1.3, 2.6, 0.0) + 0.3 * bend.wzxy);
    return 0.5 + 0.15 * (bend.xyz + bent.xyz);
}

// `height` is over the floor.
vec3 rock_colour(vec3 point, float height, vec3 normal, vec4 blotch, vec3 streak) {
    float bed = abs(fract(point.y * 1.15 + 0.05 * point.x + blotch.x * 0.9) * 2.0 - 1.0);
    float stained = smoothstep(0.42, 0.72, 0.45 * streak.x + 0.3 * blotch.y + 0.25 * bed);
    vec3 wall = mix(stone, stain, stained) * (0.62 + 0.8 * streak.y) * (1.0 + 0.55 * normal.y * smoothstep_down(1.0, 1.5, height));
    float silted = smoothstep(0.6, 0.93, normal.y) * smoothstep_down(0.08, 0.3, height);
    return mix(wall, ground * (0.55 + 0.9 * blotch.z), silted) * (0.65 + 0.7 * blotch.w);
}

#ifdef HALLS
// Before its lining's finish. Water has run down from the rock above, and has risen from the floor.
vec3 plant_colour(vec3 point, vec3 normal, vec4 blotch, vec3 streak) {
    float run = smoothstep(0.42, 0.75, 0.6 * streak.x + 0.25 * blotch.y + 0.075 * min(point.y, kLiningTop));
    float risen = smoothstep_down(0.0, 0.45 * streak.z + 0.1, abs(point.y));
    vec3 wall = mix(stone, stain, max(0.85 * run, 0.7 * risen)) * (0.75 + 0.5 * streak.y);
    return mix(wall, ground * (0.5 + blotch.z), smoothstep(0.55, 0.9, normal.y)) * (0.7 + 0.6 * blotch.w);
}
#endif
