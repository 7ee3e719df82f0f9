// Light that changes slowly from pixel to pixel: the beam, glows, haze, and what the eye makes of them.
#include "ground.glsl"
#include "lamplight.glsl"

uniform sampler2DShadow shadow_map;
uniform sampler2D haze_map;

// All that is known of a point before its fine detail. Exposure and colour grading are already applied.
struct Lit {
    vec3 diffuse;  // all the light on it, times its colour
    float shine;   // the lamp's light times its gloss
    float inscatter;    // light added on the way to the eye
};

const float kRimLight = 0.12;

// Where a point falls in the beam: the rim, at the rules' angle, has length 1.
vec2 spot_of(vec3 seen) { return seen.xy / (max(seen.z, 1e-3) * lamp.half_width); }

// A reflector's pattern, by the square of the distance from the axis: a hot spot, a core with a bright lip, and spill.
// The distance comes twice: in radii of the rim, and of the core. One that is alone keeps its strength out to the rim.
float beam_profile(float r2, float in_core2, float focus, float alone) {
    float hot = 1.0 / square(1.0 + 4.5 * in_core2);
    float core = smoothstep_down(0.7, 1.3, in_core2);
    float lip = square(saturate(1.0 - abs(in_core2 - 0.8) * 3.4));
    float rim = smoothstep_down(0.72, 1.0, r2);
    float spill = (0.07 - 0.03 * r2 + 0.014 * square(saturate(1.0 - abs(r2 - 0.66) * 7.0))) * rim;
    float soft = (0.8 - 0.45 * r2) / (1.0 + 6.0 * r2) * rim;
    float pattern = mix(soft, 0.62 * hot + 0.33 * core + 0.06 * lip + spill, focus);
    return pattern + alone * (0.25 * pattern + (kRimLight + 0.05 * square(saturate(1.0 - abs(r2 - 0.72) * 6.0))) * rim);
}

// Gentler than the inverse square, or no one exposure would show both the near wall and the far.
float beam_falloff(float distance2) {
    return 7.0 / (1.7 + 0.33 * distance2) * saturate(2.2 - 2.0 * distance2 / square(lamp_reach));
}

float unshadowed(vec3 seen, vec2 offset) {
    vec3 place = vec3(spot_of(seen) * 0.5 + 0.5 + offset, depth_code(1.0 / max(seen.z, kNear)));
    return textureLod(shadow_map, place, 0.0);
}

float beam_toward(vec3 seen) {
    vec2 spot = spot_of(seen);
    float r2 = dot(spot, spot);
    return beam_profile(r2, r2 * lamp_core, lamp_focus, lamp_alone) * beam_falloff(dot(seen, seen));
}

float beam_in_air(vec3 point) {
    vec3 seen = seen_from(lamp, point);
    return beam_toward(seen) * mix(1.0, unshadowed(seen, vec2(0.0)), shadowing);
}

// The test is lifted off the rock by more than the soft edge is wide, so that the rock does not shade itself.
float beam_on_rock(vec3 point, vec3 normal) {
    vec3 seen = seen_from(lamp, point);
    float texel = lamp.pixel / (2.0 * lamp.half_width);
    vec3 lifted = seen_from(lamp, point + normal * (0.006 + 1.7 * lamp.pixel * seen.z)) * 0.985;
    float lit = 0.5 * (unshadowed(lifted, texel * vec2(0.35, 0.6)) + unshadowed(lifted, texel * vec2(-0.35, -0.6)));
    return beam_toward(seen) * mix(1.0, lit, shadowing);
}

// One glow. The first is the beam's bounce.
vec3 glow_on(int index, vec3 point, vec3 normal) {
    vec3 toward = glow_place(index).xyz - point;
    float distance2 = dot(toward, toward) + 1e-4;
    float share = distance2 * glow_place(index).w;
    float slant = saturate(0.25 + 0.75 * dot(normal, toward) * inversesqrt(distance2));
    return glow_colour(index) * (slant * square(saturate(1.0 - share)) / (0.5 + 9.0 * share));
}

// The other glows, and what eyes used to the dark can make out close by.
vec3 ambient_without_bounce(vec3 point, vec3 normal) {
    vec3 toward_eye = eye.position - point;
    float range2 = dot(toward_eye, toward_eye);
    float facing = 0.4 + 0.6 * saturate(dot(normal, toward_eye) * inversesqrt(range2));
    float darkness = (1.0 - lamp_alone) * 0.012 / luminance(stone + 0.1);  // eyes open wider among dark rock
    vec3 light = vec3(0.55, 0.75, 1.1) * darkness * (0.3 + 1.35 * night_sight) * facing / (0.8 + 0.5 * range2);
    for (int i = 1; i < kMostGlows; ++i) light += glow_on(i, point, normal);
    return light;
}

vec3 ambient_at(vec3 point, vec3 normal) { return ambient_without_bounce(point, normal) + glow_on(0, point, normal); }

float in_sight_at(float range) { return smoothstep_down(0.8 * kFar, kFar, range); }

// The share of the haze along a ray that lies nearer than `range`. The haze map holds the whole, so that it can be
// coarse and still stop at the edge of something near.
float haze_before(float range) { return range * range / (3.0 + range * range); }

float haze_at(vec2 ndc, float range) { return textureLod(haze_map, ndc * 0.5 + 0.5, 0.0).r * haze_before(range); }

// Exposure, less toward the edges of sight.
float gain_at(vec2 ndc) {
    float edge = dot(ndc, ndc * vec2(0.62, 0.38));
    return exposure * square(brightness * saturate(1.0 - edge * (0.22 + 1.3 * narrowing)));
}

vec3 graded(vec3 light, vec2 ndc) {
    float grey = luminance(light);
    vec3 blood = vec3(1.7 * grey + 0.025, 0.1 * grey, 0.08 * grey);
    return mix(mix(vec3(grey), light, saturation), blood, harm * saturate(0.15 + 0.6 * dot(ndc, ndc)));
}
