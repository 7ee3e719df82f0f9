#version 330 core
#include "../film.glsl"
#include "material.glsl"

in float inscatter;
out vec4 colour;

void main() {
    Surface surface = model_surface();
    vec3 light = light_from(surface, unshaded()) + dissolved();
    colour = pixel_of(light + inscatter, gl_FragCoord.w, dither(gl_FragCoord.xy));
}
