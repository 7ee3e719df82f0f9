// A model's material, and the light that it gives back, for each pixel and at every quality.
#define BETWEEN_STAGES in
#include "../light.glsl"
#include "varyings.glsl"

uniform sampler2D model_colour;  // these two are MaterialMaps, in src/content/models/material_maps.hpp
uniform sampler2D model_finish;
uniform sampler3D blotches;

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

Surface model_surface() {
    vec4 colour = texture(model_colour, uv);
    vec4 finish = texture(model_finish, uv);
    vec2 tilt = 2.0 * finish.xy - 1.0;
    vec3 normal = smooth_normal * sqrt(saturate(1.0 - dot(tilt, tilt))) + tangent.xyz * tilt.x + cross(smooth_normal, tangent.xyz) * (tangent.w * tilt.y);

    vec3 own = colour.rgb * colour.rgb * paint.rgb;
    float grey = luminance(own);
    float blood = saturate(4.0 * (paint.a * (1.0 + 2.0 * (tilt.x + tilt.y)) - 0.3));
    own = mix(mix(own, grey * dyeing.rgb, dyeing.a), kBlood * (0.4 * grey + 0.03), blood);
    return Surface(kReflectance * own, normalize(gl_FrontFacing ? normal : -normal), mix(finish.z, 0.25, blood), colour.a, finish.w,
                   saturate(9.0 * colour.g - 0.3));
}

// Lambert's law, a little wrapped, and a highlight by the GGX distribution.
vec3 given_back(Surface surface, vec3 light_way, vec3 eye_way) {
    float slant = dot(surface.normal, light_way);
    float wrapped = saturate(0.15 + 0.85 * slant);
    float spread = square(square(surface.roughness)) + 0.002;
    float aligned = square(dot(surface.normal, normalize(light_way + eye_way)));
    float highlight = 0.25 * surface.occlusion * spread / square(1.0 - aligned * (1.0 - spread)) * saturate(slant);
    vec3 mirrored = mix(vec3(0.04 * kReflectance), surface.colour, surface.metalness);
    return surface.colour * ((1.0 - 0.6 * surface.metalness) * wrapped * (0.4 + 0.6 * wrapped)) + mirrored * min(highlight, 14.0);
}

// `unshaded` is what the shadow map lets by.
vec3 light_from(Surface surface, float unshaded) {
    vec3 light_way = normalize(toward_key);
    vec3 eye_way = normalize(toward_eye);
#ifdef IN_HAND
    float beam = 1.0;
#else
    vec2 spot = in_beam.xy / max(in_beam.z, kNear);
    float profile = beam_profile(dot(spot, spot), dot(spot, spot) * beam_shape.x, beam_shape.y, beam_shape.z);
    float shadowed = beam_shape.w * (1.0 - unshaded) * saturate(5.0 - 5.0 * dot(spot, spot));
    float beam = max(max(profile, in_beam.w) * (1.0 - shadowed), key_light.a);
#endif
    float facing = abs(dot(surface.normal, eye_way));
    // Dust on a creature catches the light, most where that grazes it.
    vec3 dust = kGleam * (fill_light.a * (1.2 - facing) * (0.5 + 0.5 * surface.occlusion));
    return key_light.rgb * beam * given_back(surface, light_way, eye_way) + fill_light.rgb * surface.colour * (0.3 + 0.7 * facing) +
           glow * surface.emission + dust;
}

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
