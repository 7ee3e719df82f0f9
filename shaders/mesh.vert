#version 330 core
// Props. All light but the beam's pattern and shadows is worked out at the corners only.
#include "light.glsl"
#include "surfaces.glsl"
#include "vertex.glsl"

out vec3 in_beam;       // lifted off the surface, as the lamp sees it: where xy / z has length 1 is the beam's rim
out vec3 lamp_on_skin;  // the way to the lamp: across the texture, along it, and out of it
out vec2 place;         // in its texture
out vec4 direct;        // the lamp's light on its colour, and on its gloss
out vec4 ambient;       // and the inscatter
flat out vec4 skin;     // its texture's row, how strongly that shows, whether the lamp is alone, and its core
flat out vec4 outlook;  // a pixel's width, the lamp's focus, shadowing, saturation

void main() {
    vec3 position = lifted(local_position, footing);
    gl_Position = project(eye, position);
    vec2 ndc = clamp(gl_Position.xy / max(gl_Position.w, kNear), -1.0, 1.0);
    float range = distance(eye.position, position);
    vec3 toward_lamp = lamp.position - position;

    in_beam = seen_from(lamp, position + normal * 0.006) / vec3(lamp.half_width, lamp.half_width, 1.0);
    lamp_on_skin = toward_lamp * mat3(cross(tangent, normal), tangent, normal);
    place = texture_place.xy * 1.6;
    skin = vec4(row_of_surface(texture_place.z), finish.z, lamp_alone, lamp_core);
    outlook = vec4(eye.pixel, lamp_focus, shadowing, saturation);

    // Where a thing meets the ground, little light gets in.
    vec3 own = colour * (0.45 + 0.55 * smoothstep(-0.02, 0.07, local_position.y)) * chasm_shade(local_position.y);
    float facing = 0.35 + 0.65 * saturate(dot(normal, toward_lamp) / length(toward_lamp));
    float gain = gain_at(ndc);
    vec3 all_round = graded(own * (ambient_at(position, normal) * facing + lamplight_on(position, normal) + finish.y * (1.0 - lamp_alone)), ndc);
    // Where the lamp is the only light, what would glow only gleams in its beam.
    direct = vec4(graded(own * lamp_light * (1.0 + 2.0 * finish.y * lamp_alone), ndc), finish.x * luminance(lamp_light) * chasm_shade(local_position.y)) * gain * beam_falloff(dot(toward_lamp, toward_lamp));
    ambient = vec4(all_round * smoothstep_down(0.8 * kFar, kFar, range), haze_at(ndc, range)) * gain;
}
