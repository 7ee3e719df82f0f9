#version 330 core
#include "film.glsl"
#include "surfaces.glsl"

in vec3 light;
in vec3 sheen;
in vec4 surface;
out vec4 colour;

void main() {
    vec4 detail = surface_at(surface.xy, surface.z, 0.9 * eye.pixel) * surface.w;
    float lightness = max(1.0 + 2.2 * detail.z - 2.5 * detail.y, 0.0);
    colour = pixel_of((light + sheen * lightness) * lightness, gl_FragCoord.w, gl_FragCoord.xy);
}
