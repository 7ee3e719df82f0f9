#version 330 core
#include "../film.glsl"
#include "dissolving.glsl"

uniform sampler2D model_colour;

in vec2 map_place;
in vec3 on_colour;
in vec3 added;
out vec4 colour;

void main() {
#ifdef SEAMLESS
    vec3 root = vec3(1.0);
#else
    vec3 root = texture(model_colour, map_place).rgb;
#endif
    colour = pixel_of(root * root * on_colour + added + dissolved(), gl_FragCoord.w, dither(gl_FragCoord.xy));
}
