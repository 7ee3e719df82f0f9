#version 330 core
// What water mirrors, to be added to its pixels. Rock is traced through the field, in view or not. Props and creatures
// are not in the field: they are looked for in the G-buffer, and have the light of the last frame.
#define FRAME_IS_HANDED_ON
#include "../rock.glsl"
#include "gbuffer_read.glsl"
#include "specular.glsl"

uniform sampler2D view;
out vec4 mirrored;

const int kScreenSteps = 16;
const float kScreenRange = 4.0;

vec3 light_of_rock(vec3 point, float range) {
    Hit hit = Hit(range, point, rock_normal(point, 0.03 + 0.003 * range));
    Ground under = ground_at(point.xz);
    Material material = material_at(hit, under);
    Detail detail = detail_at(point, material.lean, material.lining, 2.0 * range * eye.pixel, 1.0);
    vec3 normal = bumped(hit.normal, out_of_plane(detail.slope, material.lean));
    float slant = saturate(dot(normal, normalize(lamp.position - point)));
    vec3 light = lamp_light * (beam_on_rock(point, hit.normal) * slant) + ambient_at(point, normal) * (material.openness * (0.35 + 0.65 * slant)) +
                 lamplight_on_rock(point, hit.normal);
    vec3 albedo = material.colour * detail.finish * second_tone(detail.tint) * detail.lightness;
    return albedo * light * share_shown(point, distance(eye.position, point), point.y - under.floor) + light_beyond(point);
}

// Its light, and in alpha how surely the ray has met one.
vec4 thing_along(vec3 start, vec3 ray, float range) {
    float offset = noise_at(gl_FragCoord.xy);
    for (int i = 0; i < kScreenSteps; ++i) {
        float share = (float(i) + offset) / float(kScreenSteps);
        vec4 projected = project(eye, start + ray * (range * share * (0.3 + 0.7 * share)));
        vec2 place = place_on_screen(projected);
        float inside = min(min(place.x, 1.0 - place.x), min(place.y, 1.0 - place.y));
        if (inside <= 0.0) break;

        ivec2 pixel = ivec2(place * view_size);
        float behind = projected.w - depth_at(pixel);
        if (behind < 0.0 || behind > 0.08 + 1.7 * share * range / float(kScreenSteps)) continue;
        float kind = kind_at(pixel);
        if (kind == kProp || kind == kCreature)
            return vec4(textureLod(view, place + motion_at(pixel) / view_size, 0.0).rgb, saturate(20.0 * inside));
    }
    return vec4(0.0);
}

void main() {
    ivec2 pixel = ivec2(gl_FragCoord.xy);
    float mirror = mirror_at(pixel);
    if (mirror < 0.002) discard;

    vec3 point = point_at(pixel, depth_at(pixel));
    float range = distance(eye.position, point);
    vec3 ray = (point - eye.position) / range;
    vec3 normal = smooth_normal_at(pixel);
    vec3 way = reflect(ray, normal);
    way = normalize(vec3(way.x, max(way.y, 0.03), way.z));  // what a ripple sends down, the next sends up again
    vec3 start = point + 0.015 * normal;
    float further = march_ray(start, way, 0.05, 0.004);

    vec3 light = mirror * light_of_rock(start + way * further, range + further);
    light += lamp_light * (beam_on_rock(point, normal) * highlight_of(normal, normalize(lamp.position - point), -ray, 0.004 + 0.03 * (1.0 - flicker)) * 4.0 * mirror);
#ifdef HALLS
    light += mirrored_lamps(point, ray) * (2.0 * mirror);
#endif
    vec2 ndc = ndc_of_pixel(gl_FragCoord.xy);
    mirrored = vec4(graded(light * gain_at(ndc), ndc), 0.0);
    if (least_weight < 1.0) {
        vec4 thing = thing_along(start, way, min(further, kScreenRange));
        mirrored.rgb = mix(mirrored.rgb, mirror * thing.rgb, thing.a);
    }
    mirrored.rgb *= in_sight_at(range);
}
