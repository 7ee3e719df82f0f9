#version 330 core
#include "../film.glsl"
#include "pixel_light.glsl"

in float inscatter;
out vec4 colour;

float unshaded() {
#ifdef IN_HAND
    return 1.0;
#else
    float nearness = 1.0 / max(in_beam.z, kNear);
    return textureLod(shadow_map, vec3(in_beam.xy * (0.5 * nearness) + 0.5, depth_code(1.035 * nearness)), 0.0);
#endif
}

void main() {
    Surface surface = model_surface();
    vec3 light = light_from(surface, unshaded()) + dissolved();
    colour = pixel_of(light + inscatter, gl_FragCoord.w, dither(gl_FragCoord.xy));
}
