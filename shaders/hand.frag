#version 330 core
#include "film.glsl"
#include "surfaces.glsl"

in vec3 light;
in float sheen;
flat in float footprint;
in vec4 surface;
out vec4 colour;

void main() {
    vec4 detail = texel_at(surface.xy, surface.z, footprint) * surface.w;
    float lightness = max(1.0 + 2.2 * detail.z - 2.5 * detail.y, 0.0);
    colour = pixel_of((light + sheen * lightness * vec3(1.1, 1.0, 0.8)) * lightness, gl_FragCoord.w, dither(gl_FragCoord.xy));
}
