#version 330 core
// Props. All light but the beam's pattern and shadows is worked out at the corners only.
#include "light.glsl"
#include "prop.glsl"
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
    vec3 local_position = placed(model_position);
    vec3 normal = turned(model_normal);
    vec3 tangent = turned(model_tangent);
    vec3 position = lifted(local_position, footing);
    gl_Position = project(eye, position);
    vec2 ndc = clamp(gl_Position.xy / max(gl_Position.w, kNear), -1.0, 1.0);
    float range = distance(eye.position, position);
    vec3 toward_lamp = lamp.position - position;

    in_beam = seen_from(lamp, position + normal * 0.006) / vec3(lamp.half_width, lamp.half_width, 1.0);
    lamp_on_skin = toward_lamp * mat3(cross(tangent, normal), tangent, normal);
    place = texture_place.xy * kPropRepeats;
    skin = vec4(row_of_surface(texture_place.z), finish.z, lamp_alone, lamp_core);
    outlook = vec4(eye.pixel, lamp_focus, shadowing, saturation);

    vec3 own = prop_colour(colour * instance_tint, local_position.y) * chasm_shade(local_position.y);
    float facing = 0.35 + 0.65 * saturate(dot(normal, toward_lamp) / length(toward_lamp));
    float gain = gain_at(ndc);
    vec3 all_round = graded(own * (ambient_at(position, normal) * facing + lamplight_on(position, normal) + glow_of(finish)), ndc);
    direct = vec4(graded(own * lamp_light * gleam_of(finish), ndc), finish.x * luminance(lamp_light) * chasm_shade(local_position.y)) * gain * beam_falloff(dot(toward_lamp, toward_lamp));
    ambient = vec4(all_round * in_sight_at(range), haze_at(ndc, range)) * gain;
}
