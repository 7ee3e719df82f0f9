#version 330 core
// Lights each pixel of the G-buffer. Alpha is its nearness, and is negative on a creature or the hand.
#define FRAME_IS_HANDED_ON
#include "../prop.glsl"
#include "../rock.glsl"
#include "gbuffer_read.glsl"
#include "indirect.glsl"
#include "soft_shadow.glsl"
#include "specular.glsl"

out vec4 lit;

const float kFirstBounce = 0.8;
const float kLaterBounces = 0.2;  // the share that is kept of the scene's one glow
const float kThrownByWater = 2.0;

// Far off, a pixel holds many facets. A player who has turned flicker off is spared the sharpest glints.
float spread_of(float gloss, float range) { return 0.008 + 0.2 * square(square(1.0 - sqrt(gloss))) + 0.4 * range * eye.pixel + 0.03 * (1.0 - flicker); }

float sheen_of(Texel texel, vec3 toward_light, vec3 toward_eye, float range) {
    return min(highlight_of(texel.normal, toward_light, toward_eye, spread_of(texel.gloss, range)), 2.0) * (0.08 + 1.6 * texel.gloss);
}

vec3 from_beam(Texel texel, vec3 point, vec3 toward_eye, float range) {
    vec3 toward_lamp = normalize(lamp.position - point);
    float beam = beam_toward(seen_from(lamp, point)) * texel.beam_share * (texel.kind == kProp ? 1.0 : saturate(0.3 + 8.0 * dot(texel.smooth_normal, toward_lamp)));
    if (beam <= 0.0) return vec3(0.0);
    beam *= mix(1.0, soft_shadow_at(point, texel.smooth_normal, turn_of(noise_at(gl_FragCoord.xy))), shadowing);
    float cosine = dot(texel.normal, toward_lamp);
    return lamp_light * beam * (texel.albedo * (texel.kind == kProp ? prop_slant(cosine) : saturate(cosine)) + sheen_of(texel, toward_lamp, toward_eye, range));
}

vec3 from_room_lamps(Texel texel, vec3 point, vec3 toward_eye, float range) {
#ifdef LAMPLIT
    vec3 normal = texel.smooth_normal;
    vec3 light = texel.kind == kRock ? lamplight_on_rock(point, normal) : lamplight_on(point, normal);
    vec3 toward = toward_lamplight(beside_face(point, normal));
    vec3 way = normalize(toward + 1e-3 * normal);
    float relief = (saturate(dot(texel.normal, way)) + 0.15) / (saturate(dot(normal, way)) + 0.15);
    float directness = saturate(1.4 * length(toward));
    return light * (texel.albedo * mix(1.0, relief, directness) + directness * sheen_of(texel, way, toward_eye, range));
#else
    return vec3(0.0);
#endif
}

vec3 from_all_round(Texel texel, vec3 point, float height, vec3 bounce) {
    // The bounce is gathered for the smooth surface. Most of it comes from where the beam lands.
    vec3 toward_landing = normalize(glow_place(0).xyz - point + 0.2 * texel.smooth_normal);
    float relief = clamp(1.0 + 1.5 * dot(texel.normal - texel.smooth_normal, toward_landing), 0.2, 2.0);
    float facing = 0.35 + 0.65 * saturate(dot(texel.normal, normalize(lamp.position - point)));
    vec3 light = (ambient_without_bounce(point, texel.normal) + kLaterBounces * glow_on(0, point, texel.normal)) * facing;
#ifdef CAVE
    light += lamp_light * thrown_by_water(point, height, texel.normal) * (kThrownByWater * (1.0 - lamp_alone));
#endif
    return texel.albedo * (light + kFirstBounce * relief * bounce);
}

void main() {
    ivec2 pixel = ivec2(gl_FragCoord.xy);
    Texel texel = read_texel(pixel);
    float depth = depth_at(pixel);
    Indirect slow = indirect_at(pixel, depth);
    float openness = slow.bounce.a;
    if (texel.kind >= kCreature) {
        lit = vec4(texel.own_light * (texel.kind == kHand ? 0.4 + 0.7 * openness : 1.0) + slow.mist * texel.beam_share, -1.0 / depth);
        return;
    }

    vec3 point = point_at(pixel, depth);
    float range = distance(eye.position, point);
    vec3 toward_eye = (eye.position - point) / range;
    float height = point.y - ground_at(point.xz).floor;
    vec3 light = from_beam(texel, point, toward_eye, range) * (0.7 + 0.3 * openness) +
                 from_room_lamps(texel, point, toward_eye, range) * (0.12 + 1.1 * square(openness)) +
                 from_all_round(texel, point, height, slow.bounce.rgb) * (0.1 + openness);
    vec2 ndc = ndc_of_pixel(gl_FragCoord.xy);
    lit = vec4(texel.own_light + graded((light * share_shown(point, range, height) + slow.mist) * gain_at(ndc), ndc), 1.0 / depth);
}
