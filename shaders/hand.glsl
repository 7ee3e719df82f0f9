// The hands are behind the lens, so they have only what the cave gives back, and what spills from the lens's rim.
#include "light.glsl"

const vec3 kLens = vec3(0.1, 0.08, 0.27);  // about where it is, as the eye sees it
const vec3 kNightLight = vec3(0.014, 0.019, 0.028);

struct HandLight {
    vec3 way;  // toward the key
    vec3 key;
    vec3 fill;
};

vec4 project_hand(vec3 position) {
    vec4 projected = project(eye, position);
    projected.z = mix(-projected.w, projected.z, kHandDepthRange);
    return projected;
}

// The key is overhead and toward the middle of the view, so that it models each hand from the side that is seen. It is
// stronger, and nearer the eye, on what is held up to be seen: by the left hand, or high in the right.
HandLight light_on_hand(vec3 position, vec3 normal) {
    vec3 seen = seen_from(eye, position);
    float on_left = smoothstep_down(-0.03, 0.05, seen.x);
    float shown = max(on_left, 0.7 * smoothstep_down(0.04, 0.08, seen.y));
    vec3 way = normalize(mix(0.12, -0.55, shown) * eye.forward - 0.75 * eye.down + mix(-0.6, 0.45, on_left) * eye.right);
    // A near wall gives back far more than a hall does, and would bleach the hand.
    vec3 bounce = glow_colour(0) / (1.0 + 5.0 * luminance(glow_colour(0)));
    vec3 returned = 4.0 * bounce + mix(0.52, 0.9, shown) / exposure * lamp_light + (1.0 + night_sight) * kNightLight;
    returned *= 1.0 - 0.5 * lamp_alone;

    vec3 to_lens = mat3(eye.right, eye.down, eye.forward) * (kLens - seen);
    float range2 = dot(to_lens, to_lens);
    float spill = saturate(0.35 + 0.65 * dot(normal, to_lens) * inversesqrt(range2 + 1e-6)) / (1.0 + 110.0 * range2);
    vec3 all_round = 0.3 * ambient_without_bounce(position, normal) + 0.8 * lamplight_on(position, normal);
    return HandLight(way, returned, all_round + 0.08 * returned + 0.4 * spill * lamp_light * vec3(1.0, 0.8, 0.55));
}
