#version 330 core
#include "creature.glsl"
#include "film.glsl"

in vec4 in_smoke;
in vec4 light;
in vec4 slants;
in vec4 embers;
out vec4 colour;

void main() {
    vec4 skin = skin_of(Body(in_smoke, light, slants, embers.rgb, 0.0));
    if (skin.a < 0.0) discard;
    colour = pixel_of(skin.rgb + embers.a, gl_FragCoord.w, dither(gl_FragCoord.xy));
}
