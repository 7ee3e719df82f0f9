// The hands are behind the lens, so they have only what the cave gives back, and what spills from the lens's rim.
#include "light.glsl"

const vec3 kLens = vec3(0.075, 0.06, 0.26);  // about where it is, as the eye sees it
const vec3 kNightLight = vec3(0.012, 0.017, 0.026);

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

// The key is overhead and toward the middle of the view, so that it models each hand from the side that is seen.
HandLight light_on_hand(vec3 position, vec3 normal) {
    vec3 seen = seen_from(eye, position);
    vec3 way = normalize(0.12 * eye.forward - 0.75 * eye.down - clamp(7.0 * seen.x, -0.6, 0.6) * eye.right);
    // A near wall gives back far more than a hall does, and would bleach the hand.
    vec3 bounce = glow_colour(0) / (1.0 + 5.0 * luminance(glow_colour(0)));
    vec3 returned = 5.0 * bounce + 0.3 * lamp_light + (1.0 - 0.6 * lamp_alone) * (1.0 + night_sight) * kNightLight;

    vec3 to_lens = mat3(eye.right, eye.down, eye.forward) * (kLens - seen);
    float range2 = dot(to_lens, to_lens);
    float spill = saturate(0.35 + 0.65 * dot(normal, to_lens) * inversesqrt(range2 + 1e-6)) / (1.0 + 110.0 * range2);
    vec3 all_round = 0.3 * ambient_without_bounce(position, normal) + 0.8 * lamplight_on(position, normal);
    return HandLight(way, returned, all_round + 0.08 * returned + 0.4 * spill * lamp_light * vec3(1.0, 0.8, 0.55));
}
