// The light on a model that changes slowly enough to be worked out at its vertices. It is exposed and graded.
#include "../hand.glsl"
#include "skinning.glsl"
#include "varyings.glsl"

// These are ModelInstance's and CreatureInstance's, in src/scene/render_list.hpp.
uniform vec3 emission;
uniform vec4 dye;
uniform float reflectance;
uniform float burn;
uniform float decay;
uniform float vapour;
uniform float beam_taken;
uniform float gleam;
uniform float haze_taken;
uniform float wounds;
uniform vec4 bloodstains[3];

struct Corner {
    vec3 position;
    float height;  // over the floor
    vec2 ndc;
    float gain;
};

// By its place at rest, so that the stains stay put in any pose.
float bloodiness() {
    vec2 gashes = wave(rest_position.xy * vec2(7.0, 3.1) + rest_position.zx * vec2(5.3, 4.7));
    float blood = saturate(4.0 * (gashes.x * gashes.y - 1.0 + 0.9 * sqrt(wounds)));
    for (int i = 0; i < 3; ++i) {
        vec3 offset = rest_position - bloodstains[i].xyz;
        offset.y *= offset.y < 0.0 ? 0.6 : 1.8;  // it runs down
        blood = max(blood, bloodstains[i].w * smoothstep_down(0.03, 0.15, length(offset)));
    }
    return blood;
}

#ifdef DISSOLVING
out vec4 in_smoke;  // as in dissolving.glsl
out vec3 embers;

void dissolve(Corner corner) {
    float standing = 1.0 - flatness_at(corner.height);
    float gone = max(mix(0.22 * burn, 0.85, decay), 0.75 * vapour * smoothstep_down(-0.08, 0.1 + 0.25 * standing, corner.height));
    // A shadow's outline is never clean, and the beam eats in from there.
    gone += vapour * (0.3 * standing + 0.3 * fray) * square(1.0 - abs(dot(smooth_normal, toward_eye))) + 0.1 * fray;
    in_smoke = vec4(rest_position * vec3(5.0, 0.35, 5.0) - vec3(0.0, time * 0.2, 0.0), gone);
    vec3 heat = mix(vec3(0.5, 0.07, 0.01), vec3(0.012, 0.013, 0.016), vapour);
    embers = graded(heat, vec2(0.0)) * (corner.gain * square(burn) * smoothstep(0.1, 0.4, corner.height + decay));
}
#endif

void light_in_cave(Corner corner) {
    vec3 point = corner.position;
    vec3 seen = seen_from(lamp, point + smooth_normal * 0.006);
    toward_key = normalize(lamp.position - point);
    // The rules' beam comes from the eye, and takes in a near creature that the lamp, at arm's length, points past.
    vec3 sighted = seen_from(eye, point);
    float spill = 0.42 * gleam * smoothstep_down(0.9, 2.2, sighted.z) / (1.0 + 2.5 * dot(sighted.xy, sighted.xy) / square(sighted.z + 0.1));
    in_beam = vec4(seen / vec3(lamp.half_width, lamp.half_width, 1.0), spill);

    // What the rules have lit shows, however faint the beam is there.
    float least = gleam * mix(0.15, 1.0, lamp_alone) * 2.0 * kRimLight * beam_falloff(min(dot(seen, seen), 0.5 * square(lamp_reach)));
    float falloff = max(beam_taken * beam_falloff(dot(seen, seen)), least);
    key_light = vec4(graded(lamp_light * (falloff * corner.gain), corner.ndc), least / max(falloff, 1e-5));

    vec3 fill = 0.7 * ambient_at(point, smooth_normal) + 1.3 * unshadowed_lamplight_on(point, smooth_normal) +
                lamp_light * (0.3 * falloff * spill * smoothstep_down(0.3, 1.0, sighted.z));
    fill_light = vec4(graded(fill * (corner.gain * in_sight_at(length(sighted))), corner.ndc),
                      gleam * saturate(4.0 * luminance(lamp_light)) * square(brightness) * chasm_shade(corner.height));
}

void light_in_hand(Corner corner) {
    HandLight light = light_on_hand(corner.position, smooth_normal);
    toward_key = light.way;
    in_beam = vec4(0.0, 0.0, 1.0, 0.0);
    key_light = vec4(graded(light.key * corner.gain, corner.ndc), 1.0);
    fill_light = vec4(graded(light.fill * corner.gain, corner.ndc), 0.0);
}

// Sets gl_Position and all of varyings.glsl.
Corner light_vertex() {
    mat3x4 skin = skin_matrix();
    vec3 local_position = vec4(rest_position, 1.0) * skin;
    Corner corner = Corner(in_world(local_position, footing), local_position.y, vec2(0.0), 0.0);
    uv = vertex_uv;
    smooth_normal = normalize(vec4(rest_normal, 0.0) * skin);
    tangent = vec4(normalize(vec4(rest_tangent.xyz, 0.0) * skin), rest_tangent.w);
    paint = vec4(reflectance * vertex_colour, bloodiness());
    toward_eye = normalize(eye.position - corner.position);
    // Rock that the rules see past must not put a creature wholly in shadow.
    beam_shape = vec4(lamp_core, lamp_focus, lamp_alone, shadowing * (1.0 - 0.12 * gleam));
    dyeing = dye;
#ifdef VAPOUR
    smooth_normal = normalize(mix(smooth_normal, toward_eye, flatness_at(corner.height)));
#endif

#ifdef IN_HAND
    gl_Position = project_hand(corner.position);
    corner.ndc = clamp(gl_Position.xy / max(gl_Position.w, kNear), -1.0, 1.0);
    corner.gain = gain_at(0.6 * corner.ndc);
    light_in_hand(corner);
#else
    gl_Position = project(eye, corner.position);
    corner.ndc = clamp(gl_Position.xy / max(gl_Position.w, kNear), -1.0, 1.0);
    corner.gain = gain_at(corner.ndc) * mix(1.0, beam_taken, lamp_alone) * chasm_shade(corner.height);
    light_in_cave(corner);
#endif
    halfway = normalize(toward_key + toward_eye);
    glow = graded(emission * corner.gain, corner.ndc);
#ifdef DISSOLVING
    dissolve(corner);
#endif
    return corner;
}

float inscatter_at(Corner corner) { return haze_taken * corner.gain * haze_at(corner.ndc, distance(eye.position, corner.position)); }
