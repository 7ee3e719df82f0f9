#version 330 core
// A creature's body. It is nearly black, so it is lit at the corners only, and takes no shadows.
#include "light.glsl"
#include "vertex.glsl"

uniform float burn;
uniform float decay;
uniform float vapour;
uniform float in_beam;  // these two are MeshInstance's `lit` and `gleam`, in src/scene/render_list.hpp
uniform float gleam;
out vec4 in_smoke;  // where in the drifting noise, and how much of the body has gone there
out vec4 light;     // and the sheen
out vec4 slants;    // the way to the lamp as the noise tilts the skin, and the cosine toward it without
out vec2 glow;      // of the embers, and of the air in front
flat out vec3 ember_colour;

// On the screen, whatever the exposure: a little above black.
const vec3 kGleam = vec3(0.0042, 0.0046, 0.0054);

void main() {
    vec3 position = lifted(local_position, footing);
    gl_Position = project(eye, position);
    vec2 ndc = clamp(gl_Position.xy / max(gl_Position.w, kNear), -1.0, 1.0);
    float gain = gain_at(ndc) * mix(1.0, in_beam, lamp_alone) * chasm_shade(local_position.y);

    float gone = max(mix(0.33 * burn, 0.8, decay), 0.8 * vapour * smoothstep_down(-0.05, 0.42, local_position.y));
    // Its outline is never clean.
    gone += 0.45 * vapour * square(1.0 - abs(dot(normal, normalize(eye.position - position))));
    in_smoke = vec4(position * vec3(2.6, 1.0, 2.6) - vec3(0.0, time * 0.16, 0.0), gone);

    vec3 toward_lamp = normalize(lamp.position - position);
    slants = vec4(1.2 * toward_lamp, dot(normal, toward_lamp));
    vec3 seen = seen_from(lamp, position);
    float least = 2.0 * kRimLight * beam_falloff(min(dot(seen, seen), 0.5 * square(lamp_reach)));
    float beam = max(in_beam * beam_toward(seen), gleam * mix(0.15, 1.0, lamp_alone) * least);
    vec3 own = colour * (lamp_light * beam * square(saturate(slants.w)) + 0.5 * ambient_at(position, normal) + 1.5 * lamplight_on(position, normal) + finish.y);
    // Dust on its skin catches the light, most where that grazes it.
    float dust = gleam * saturate(4.0 * luminance(lamp_light)) * (1.3 - abs(slants.w)) * square(brightness) * chasm_shade(local_position.y);
    light = vec4(graded(own * gain + kGleam * dust, ndc), finish.x * beam * luminance(lamp_light) * gain);

    // The haze is enough to set it in the air, too little to grey it.
    glow = gain * vec2(square(burn) * smoothstep(0.2, 0.5, local_position.y + decay), 0.08 * haze_at(ndc, distance(eye.position, position)));
    ember_colour = graded(vec3(2.2, 0.33, 0.04), vec2(0.0));
}
