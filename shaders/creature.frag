#version 330 core
// A creature frays into smoke at its feet, and burns away in patches.
#include "film.glsl"

uniform sampler3D blotches;
in vec4 in_smoke;
in vec4 light;
in vec4 slants;
in vec2 glow;
flat in vec3 ember_colour;
out vec4 colour;

void main() {
    vec4 smoke = textureLod(blotches, in_smoke.xyz, 0.0);
    vec2 ripples = wave(in_smoke.xz * vec2(9.0, 11.0) + in_smoke.y * vec2(19.0, -23.0) + 3.0 * smoke.yw);
    float speckle = 0.5 + 0.13 * (ripples.x + ripples.y);
    float left = 0.65 * smoke.x + 0.35 * speckle - in_smoke.w;
    if (left < 0.0) discard;

    vec3 tilt = smoke.yzw - 0.5;
    float lean = dot(tilt, slants.xyz);
    float facing = saturate((slants.w + lean) * inversesqrt(abs(1.0 + 2.0 * lean * slants.w + 1.44 * dot(tilt, tilt))));
    vec3 sum = light.rgb * square(0.1 + smoke.z + 0.7 * speckle) + light.a * vec3(0.8, 0.9, 1.0) * 0.00018 / square(1.035 - facing);
    sum += ember_colour * (glow.x * square(square(saturate(1.0 - left * 11.0)))) + glow.y;
    colour = pixel_of(sum, gl_FragCoord.w, dither(gl_FragCoord.xy));
}
