#version 330 core
// Light scattered by dust along each ray, sampled against the shadow map so that things cut shafts through it.
#define FRAME_IS_HANDED_ON
#include "haze.glsl"

uniform sampler2D cones;
uniform float cone_pixels;
uniform vec2 haze_size;
out float scattered;

const int kSamples = 8;

#ifdef LAMPLIT
float lamplight_along(vec3 ray, float range) {
    float sum = 0.0;
    for (int i = 0; i < kSamples; ++i)
        sum += luminance(lamplight_in_air(eye.position + ray * (range * (float(i) + 0.5) / float(kSamples))));
    return sum * range / float(kSamples);
}
#endif

void main() {
    vec2 ndc = gl_FragCoord.xy / haze_size * 2.0 - 1.0;
    vec3 ray = normalize(ray_through(eye, ndc));
    vec2 block = (ndc * 0.5 + 0.5) * view_size / cone_pixels;
    float open = textureLod(cones, block / vec2(textureSize(cones, 0)), 0.0).r + 0.1;
    float range = min(open, 7.0);

    float sum = 0.0;
    for (int i = 0; i < kSamples; ++i) {
        float share = (float(i) + 0.5) / float(kSamples);
        sum += beam_in_air(eye.position + ray * (range * share * share)) * share;
    }
    vec4 drift = textureLod(blotches, (eye.position + ray * min(range, 1.3)) * 0.13 + drift_time * vec3(0.004, 0.003, 0.002), 0.0);
    float beam = sum * range * (2.0 / float(kSamples)) * luminance(lamp_light) * (0.3 + 1.4 * drift.y);
#ifdef LAMPLIT
    beam += lamplight_along(ray, min(open, 9.0));
#endif
    scattered = (kScattering * dustiness * beam + daylight_along(ray, open)) / haze_before(open + 0.3);
}
