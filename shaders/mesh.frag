#version 330 core
#define SMALL_THING
#include "detail.glsl"

in vec3 point;
in vec3 surface_normal;
in vec3 surface_tangent;
in vec3 surface_place;
in vec3 albedo;
in vec3 ambient;
in vec2 gloss_and_roughness;
out vec4 colour;

void main() {
    vec2 ndc = ndc_of_pixel(gl_FragCoord.xy);
    float range = distance(eye.position, point);
    vec3 toward_eye = (eye.position - point) / range;
    vec3 smooth_normal = normalize(surface_normal);
#ifdef HAND
    const float repeats = 2.2;
#else
    float repeats = surface_place.z > kRoofLayer + 0.5 ? 1.9 : 1.1;
#endif
    float lod = rough_log2(range * eye.pixel * repeats) + kSurfaceSizeLog2 + 0.4;
    vec4 detail = (textureLod(surfaces, vec3(surface_place.xy * repeats, surface_place.z), lod) - 0.5) * gloss_and_roughness.y;
    vec3 normal = normalize(smooth_normal - 2.6 * (detail.x * cross(surface_tangent, smooth_normal) + detail.y * surface_tangent));
    vec3 tone = (1.0 + 1.9 * detail.z) * (1.0 + detail.w * saturation * vec3(0.5, 0.05, -0.45));

#ifdef HAND
    // It is behind the lens, so it has only what the cave gives back: from ahead, and a little from all round.
    vec3 back = normalize(eye.forward * 0.45 + eye.up * 0.75 - eye.right * 0.5);
    float sheen = 0.004 / square(1.07 - square(saturate(dot(normal, normalize(back + toward_eye)))));
    vec3 returned = 1.6 * glow_colours[0].rgb + 0.06 * lamp_light + 0.002;
    vec3 light = albedo * tone * (0.25 * ambient + returned * (0.1 + saturate(dot(normal, back)))) +
                 returned * gloss_and_roughness.x * sheen * 0.5;
    light = graded(light * gain_at(0.6 * ndc), ndc);
#else
    float in_sight = smoothstep(kFar, 0.8 * kFar, range);
    Lit lit = lit_by(beam_on(point, smooth_normal), ambient * in_sight, albedo, gloss_and_roughness.x, haze_at(ndc, range), ndc);
    vec3 light = shaded(lit, point, toward_eye, normal, tone, 1.0);
#endif
    colour = pixel_of(light, gl_FragCoord.w, gl_FragCoord.xy);
}
