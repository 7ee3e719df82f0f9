#version 330 core
#include "film.glsl"
#include "hand.glsl"
#include "surfaces.glsl"

in vec4 light;
flat in float footprint;
in vec4 surface;
out vec4 colour;

void main() {
    vec4 detail = texel_at(surface.xy, surface.z, footprint) * surface.w;
    colour = pixel_of(textured_hand(light, detail), gl_FragCoord.w, dither(gl_FragCoord.xy));
}
