// The light that a point of a model gives back, at every quality.
#include "../light.glsl"
#include "varyings.glsl"

const float kReflectance = 0.42;  // the lights are set for rock that is darker than life by so much
const vec3 kBlood = vec3(0.55, 0.02, 0.012);
const vec3 kGleam = vec3(0.0042, 0.0046, 0.0054);  // on the screen, whatever the exposure: a little above black

struct Surface {
    vec3 colour;
    vec3 normal;
    float roughness;
    float metalness;
    float emission;
    float occlusion;  // of its highlights, guessed from how dark it is
};

// One tap of the shadow map.
float unshaded() {
#ifdef IN_HAND
    return 1.0;
#else
    float nearness = 1.0 / max(in_beam.z, kNear);
    return textureLod(shadow_map, vec3(in_beam.xy * (0.5 * nearness) + 0.5, depth_code(1.035 * nearness)), 0.0);
#endif
}

// Lambert's law, a little wrapped, and a highlight by the GGX distribution.
vec3 given_back(Surface surface) {
    float slant = dot(surface.normal, toward_key);
    float wrapped = saturate(0.15 + 0.85 * slant);
    float spread = square(square(surface.roughness)) + 0.002;
    float aligned = square(dot(surface.normal, halfway));
    float highlight = 0.25 * surface.occlusion * spread / square(1.0 - aligned * (1.0 - spread)) * saturate(slant);
    vec3 mirrored = mix(vec3(0.04 * kReflectance), surface.colour, surface.metalness);
    return surface.colour * ((1.0 - 0.6 * surface.metalness) * wrapped * (0.4 + 0.6 * wrapped)) + mirrored * min(highlight, 14.0);
}

// `unshaded` is what the shadow map lets by.
vec3 light_from(Surface surface, float unshaded) {
#ifdef IN_HAND
    float beam = 1.0;
#else
    vec2 spot = in_beam.xy / max(in_beam.z, kNear);
    float profile = beam_profile(dot(spot, spot), dot(spot, spot) * beam_shape.x, beam_shape.y, beam_shape.z);
    float shadowed = beam_shape.w * (1.0 - unshaded) * saturate(5.0 - 5.0 * dot(spot, spot));
    float beam = max(max(profile, in_beam.w) * (1.0 - shadowed), key_light.a);
#endif
    float facing = abs(dot(surface.normal, toward_eye));
    // Dust on a creature catches the light, most where that grazes it.
    vec3 dust = kGleam * (fill_light.a * (1.35 - facing) * (0.7 + 0.3 * surface.occlusion));
    return key_light.rgb * beam * given_back(surface) + fill_light.rgb * surface.colour * (0.3 + 0.7 * facing) +
           glow * surface.emission + dust;
}
