#version 330 core
// A creature frays into smoke at its feet, and burns away in patches.
#include "film.glsl"
#include "light.glsl"

uniform sampler3D blotches;
uniform float burn;
uniform float decay;
uniform float vapour;
in vec3 point;
in vec3 surface_normal;
in vec3 light;
in float sheen;
out vec4 colour;

void main() {
    vec4 smoke = textureLod(blotches, point * vec3(2.6, 1.0, 2.6) - vec3(0.0, time * 0.16, 0.0), 0.0);
    float gone = max(mix(0.33 * burn, 0.8, decay), 0.8 * vapour * smoothstep(0.42, -0.05, point.y));
    // Its outline is never clean.
    gone += 0.5 * vapour * square(1.0 - abs(dot(normalize(surface_normal), normalize(eye.position - point))));
    float speckle = textureLod(blotches, point * 7.0, 0.0).y;
    float left = 0.65 * smoke.x + 0.35 * speckle - gone;
    if (left < 0.0) discard;

    vec2 ndc = ndc_of_pixel(gl_FragCoord.xy);
    float facing = saturate(dot(normalize(surface_normal + (smoke.yzw - 0.5) * 1.2), normalize(lamp.position - point)));
    float ember = square(burn * square(saturate(1.0 - left * 11.0))) * smoothstep(0.2, 0.5, point.y + decay);
    vec3 sum = light * square(0.1 + 1.0 * smoke.z + 0.7 * speckle) + sheen * vec3(0.8, 0.9, 1.0) * 0.00018 / square(1.035 - facing) + ember * vec3(2.2, 0.33, 0.04);
    sum += 0.08 * haze_at(ndc, distance(eye.position, point));  // enough to set it in the air, too little to grey it
    colour = pixel_of(graded(sum * gain_at(ndc), ndc), gl_FragCoord.w, gl_FragCoord.xy);
}
