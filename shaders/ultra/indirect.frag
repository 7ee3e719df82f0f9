#version 330 core
// Bounce light, occlusion and mist, for every third pixel each way. Each of a block of three by three takes a ninth of
// the samples, and indirect_filter.frag adds them up.
#define FRAME_IS_HANDED_ON
#include "../field.glsl"
#include "bounce.glsl"
#include "gbuffer_read.glsl"
#include "indirect.glsl"
#include "mist.glsl"

layout(location = 0) out vec4 bounce_and_openness;
layout(location = 1) out vec4 mist_and_depth;

const int kInterleaved = 9;
const int kFieldTaps = 3;
const int kScreenTaps = 4;

// How clear of rock the way between two points is.
float clearance_between(vec3 from, vec3 to) {
    float nearest = min(rock_distance_at(mix(from, to, 0.25)), rock_distance_at(mix(from, to, 0.6)));
    return saturate(25.0 * nearest);
}

vec3 bounce_on(vec3 point, vec3 normal, int turn) {
    vec3 sum = vec3(0.0);
    for (int i = 0; i < kBounceLights / kInterleaved; ++i) {
        int index = turn + kInterleaved * i;
        vec4 place = texelFetch(drawn, ivec2(index, kBouncePlaceRow), 0);
        vec3 facing = texelFetch(drawn, ivec2(index, kBounceNormalRow), 0).xyz;
        vec3 source = eye.position + place.xyz + 0.1 * facing;
        vec3 toward = source - point;
        float distance2 = dot(toward, toward) + 1e-4;
        toward *= inversesqrt(distance2);
        float coupling = saturate(dot(normal, toward)) * saturate(0.15 - dot(facing, toward)) / (3.1416 * distance2 + place.w + 1.5);
        sum += texelFetch(drawn, ivec2(index, kBounceFluxRow), 0).rgb * (coupling * clearance_between(point + 0.08 * normal, source));
    }
    // A lone beam's bounce goes no further than the scene lets it.
    vec3 from_landing = point - glow_place(0).xyz;
    return sum * (float(kInterleaved) * mix(1.0, square(saturate(1.0 - dot(from_landing, from_landing) * glow_place(0).w)), lamp_alone));
}

// Compares the room that the rock leaves with what a plane would.
float openness_in_field(vec3 point, vec3 normal, vec2 turn) {
    vec3 across = normalize(cross(normal, abs(normal.y) < 0.9 ? vec3(0.0, 1.0, 0.0) : vec3(1.0, 0.0, 0.0)));
    float sum = 0.0;
    for (int i = 0; i < kFieldTaps; ++i) {
        float height = 0.08 + 0.11 * float(i * i);
        vec2 aside = 0.8 * disc_point(i, kFieldTaps, turn);
        sum += saturate(rock_distance_at(point + height * (normal + aside.x * across + aside.y * cross(normal, across))) / (0.8 * height));
    }
    return sum / float(kFieldTaps);
}

// The field knows nothing of props and creatures, so their occlusion is found on the screen.
float openness_on_screen(ivec2 pixel, vec3 point, float depth, vec3 normal, vec2 turn) {
    float radius = min(0.45, 0.14 * depth);
    float hidden = 0.0;
    for (int i = 0; i < kScreenTaps; ++i) {
        vec2 offset = disc_point(i, kScreenTaps, turn);
        ivec2 other = pixel + ivec2(offset * (length(offset) * radius / (depth * eye.pixel)));
        vec3 toward = point_at(other, depth_at(other)) - point;
        float gap = length(toward) + 1e-4;
        hidden += saturate(dot(normal, toward) / gap - 0.15) * saturate(2.0 - gap / radius);
    }
    return saturate(1.0 - 2.2 * hidden / float(kScreenTaps));
}

#ifdef LAMPLIT
// The lamps' own shadows know nothing of props: a ray toward their light looks for those on the screen.
float openness_toward_lamps(vec3 point, vec3 normal, float offset) {
    vec3 toward = toward_lamplight(beside_face(point, normal));
    vec3 way = normalize(toward + 0.1 * normal);
    float hidden = 0.0;
    for (int i = 0; i < kScreenTaps; ++i) {
        vec4 projected = project(eye, point + 0.02 * normal + way * (0.25 * (float(i) + offset)));
        float behind = projected.w - depth_at(ivec2(place_on_screen(projected) * view_size));
        hidden = max(hidden, float(behind > 0.01 * projected.w && behind < 0.45));
    }
    return 1.0 - 0.55 * hidden * saturate(2.0 * length(toward)) * saturate(10.0 * luminance(lamplight_at(point)));
}
#endif

void main() {
    ivec2 pixel = min(kIndirectPixels * ivec2(gl_FragCoord.xy), ivec2(view_size) - 1);
    ivec2 in_block = ivec2(gl_FragCoord.xy) % 3;
    int turn = (in_block.x * 3 + in_block.y * 4) % kInterleaved;
    float offset = (float(turn) + frame_phase()) / float(kInterleaved);

    float depth = depth_at(pixel);
    vec3 point = point_at(pixel, depth);
    vec3 normal = smooth_normal_at(pixel);
    float openness = openness_on_screen(pixel, point, depth, normal, turn_of(offset));
    if (kind_at(pixel) < kCreature) openness *= openness_in_field(point, normal, turn_of(offset));
#ifdef LAMPLIT
    openness *= openness_toward_lamps(point, normal, offset);
#endif
    bounce_and_openness = vec4(bounce_on(point, normal, turn), openness);

    float range = distance(eye.position, point);
    mist_and_depth = vec4(mist_along((point - eye.position) / range, range, offset), depth);
}
