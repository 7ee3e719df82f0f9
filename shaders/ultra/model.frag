#version 330 core
// A creature or the hand brings its own light. Any other model is lit with the rock.
#include "../model/material.glsl"
#include "gbuffer_write.glsl"
#include "soft_shadow.glsl"

in vec4 position;
in vec4 last_projected;

void main() {
    Surface surface = model_surface();
    vec3 plain_normal = normalize(smooth_normal);
#ifdef IN_HAND
    write(Texel(light_from(surface, 1.0), 0.0, vec3(0.0), 0.0, surface.normal, plain_normal, kHand, 0.0), last_projected);
#else
#ifdef CREATURE
    vec3 light = light_from(surface, soft_shadow_at(position.xyz, plain_normal, turn_of(noise_at(gl_FragCoord.xy)))) + dissolved();
    write(Texel(light, position.w, vec3(0.0), 0.0, surface.normal, plain_normal, kCreature, 0.0), last_projected);
#else
    write(Texel(glow * surface.emission, 1.0, surface.colour, 0.4 * square(1.0 - surface.roughness), surface.normal, plain_normal, kProp, 0.0),
          last_projected);
#endif
#endif
}
