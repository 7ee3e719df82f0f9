#version 330 core
// Props. All light but the beam is worked out at the corners only.
#include "light.glsl"
#include "surfaces.glsl"
#include "vertex.glsl"

out vec3 in_beam;       // lifted off the surface, as the lamp sees it
out vec3 lamp_on_skin;  // the way to the lamp: across the texture, along it, and out of it
out vec3 surface;       // where in its texture, and that texture's row
out vec3 albedo;        // times the lamp's colour
out vec3 ambient;
out vec3 finishing;  // gloss, roughness, veil

void main() {
    gl_Position = project(eye, position);
    vec2 ndc = clamp(gl_Position.xy / max(gl_Position.w, kNear), -1.0, 1.0);
    float range = distance(eye.position, position);
    vec3 toward_lamp = lamp.position - position;

    in_beam = seen_from(lamp, position + normal * 0.006);
    lamp_on_skin = toward_lamp * mat3(cross(tangent, normal), tangent, normal);
    surface = vec3(texture_place.xy * 1.6, row_of_surface(texture_place.z));

    // Where a thing meets the ground, little light gets in.
    vec3 own = colour * (0.45 + 0.55 * smoothstep(-0.02, 0.07, position.y));
    float facing = 0.35 + 0.65 * saturate(dot(normal, toward_lamp) / length(toward_lamp));
    albedo = graded(own * lamp_light, ndc);
    ambient = graded(own * (ambient_at(position, normal) * facing + finish.y), ndc) * smoothstep(kFar, 0.8 * kFar, range);
    finishing = vec3(finish.x * luminance(lamp_light), finish.z, haze_at(ndc, range));
}
