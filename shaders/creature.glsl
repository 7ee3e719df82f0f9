// A creature's body, at every quality. It is nearly black and takes no shadows. It frays into smoke at its feet, and
// burns away in patches.
#include "light.glsl"

uniform sampler3D blotches;
uniform float burn;
uniform float decay;
uniform float vapour;
uniform float in_beam;  // these two are MeshInstance's `lit` and `gleam`, in src/scene/render_list.hpp
uniform float gleam;

// On the screen, whatever the exposure: a little above black.
const vec3 kGleam = vec3(0.0042, 0.0046, 0.0054);

// What changes slowly enough to be worked out at the corners.
struct Body {
    vec4 in_smoke;  // where in the drifting noise, and how much of the body has gone there
    vec4 light;     // and the sheen
    vec4 slants;    // the way to the lamp as the noise tilts the skin, and the cosine toward it without
    vec3 embers;
    float haze;  // what multiplies the light of the air in front: enough to set it in the air, too little to grey it
};

// `height` is over the floor.
Body body_at(vec3 position, float height, vec3 normal, vec3 colour, vec3 finish, vec2 ndc) {
    float gain = gain_at(ndc) * mix(1.0, in_beam, lamp_alone) * chasm_shade(height);
    Body body;

    float gone = max(mix(0.33 * burn, 0.8, decay), 0.8 * vapour * smoothstep_down(-0.05, 0.42, height));
    // Its outline is never clean.
    gone += 0.45 * vapour * square(1.0 - abs(dot(normal, normalize(eye.position - position))));
    body.in_smoke = vec4(position * vec3(2.6, 1.0, 2.6) - vec3(0.0, time * 0.16, 0.0), gone);

    vec3 toward_lamp = normalize(lamp.position - position);
    float slant = dot(normal, toward_lamp);
    body.slants = vec4(1.2 * toward_lamp, slant);
    vec3 seen = seen_from(lamp, position);
    float least = 2.0 * kRimLight * beam_falloff(min(dot(seen, seen), 0.5 * square(lamp_reach)));
    float beam = max(in_beam * beam_toward(seen), gleam * mix(0.15, 1.0, lamp_alone) * least);
    vec3 own = colour * (lamp_light * beam * square(saturate(slant)) + 0.5 * ambient_at(position, normal) + 1.5 * unshadowed_lamplight_on(position, normal) + finish.y);
    // Dust on its skin catches the light, most where that grazes it.
    float dust = gleam * saturate(4.0 * luminance(lamp_light)) * (1.3 - abs(slant)) * square(brightness) * chasm_shade(height);
    body.light = vec4(graded(own * gain + kGleam * dust, ndc), finish.x * beam * luminance(lamp_light) * gain);

    body.embers = graded(vec3(2.2, 0.33, 0.04), vec2(0.0)) * (gain * square(burn) * smoothstep(0.2, 0.5, height + decay));
    body.haze = 0.08 * gain;
    return body;
}

// Its light; and in alpha, below 0 where it has gone.
vec4 skin_of(Body body) {
    vec4 smoke = textureLod(blotches, body.in_smoke.xyz, 0.0);
    vec2 ripples = wave(body.in_smoke.xz * vec2(9.0, 11.0) + body.in_smoke.y * vec2(19.0, -23.0) + 3.0 * smoke.yw);
    float speckle = 0.5 + 0.13 * (ripples.x + ripples.y);
    float left = 0.65 * smoke.x + 0.35 * speckle - body.in_smoke.w;

    vec3 tilt = smoke.yzw - 0.5;
    float lean = dot(tilt, body.slants.xyz);
    float facing = saturate((body.slants.w + lean) * inversesqrt(abs(1.0 + 2.0 * lean * body.slants.w + 1.44 * dot(tilt, tilt))));
    vec3 sum = body.light.rgb * square(0.1 + smoke.z + 0.7 * speckle) + body.light.a * vec3(0.8, 0.9, 1.0) * 0.00018 / square(1.035 - facing);
    return vec4(sum + body.embers * square(square(saturate(1.0 - left * 11.0))), left);
}
