#version 330 core
// Casts the rays that find bounce.glsl's patches. They crowd toward the beam's axis, as its light does.
#define FRAME_IS_HANDED_ON
#include "../rock.glsl"
#include "bounce.glsl"
#include "history.glsl"

out vec4 row;

void main() {
    int index = int(gl_FragCoord.x);
    vec2 even = disc_point(index, kBounceLights, turn_of(frame_phase()));
    vec2 spot = even * length(even);
    vec3 ray = ray_through(lamp, spot);
    float cosine = inversesqrt(dot(ray, ray));
    float solid_angle = 6.2832 * dot(even, even) * square(lamp.half_width) * cosine * square(cosine) / float(kBounceLights);

    float range = march_ray(lamp.position, ray * cosine, 0.0, 0.01);
    vec3 point = lamp.position + ray * (cosine * range);
    Hit hit = Hit(range, point, rock_normal(point, 0.12));
    Ground under = ground_at(point.xz);
    float area = solid_angle * square(range);
    vec3 light = lamp_light * (beam_in_air(point + 0.06 * hit.normal) * share_shown(point, range, point.y - under.floor));
    // As the scene's own bounce does, it takes the rock for paler than it is, or dark rock would give nothing back.
    vec3 colour = material_at(hit, under).colour;
    vec3 flux = light * colour * (area * inversesqrt(luminance(colour) + 1e-3));

    int wanted = int(gl_FragCoord.y);
    row = wanted == kBouncePlaceRow ? vec4(point - eye.position, area) : vec4(wanted == kBounceNormalRow ? hit.normal : flux, 0.0);
}
