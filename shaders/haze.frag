#version 330 core
// Light scattered by dust along each ray, sampled against the shadow map so that things cut shafts through it.
#define FRAME_IS_HANDED_ON
#include "light.glsl"

uniform sampler2D cones;
uniform sampler3D blotches;
uniform float cone_pixels;
uniform vec2 haze_size;
out float scattered;

const int kSamples = 8;

// The length of the ray inside the column of daylight, weighted toward its middle.
float daylight_along(vec3 ray, float range) {
    vec2 toward = daylight.xz - eye.position.xz;
    float nearest = clamp(dot(toward, ray.xz) / max(dot(ray.xz, ray.xz), 1e-4), 0.0, range);
    vec2 miss = ray.xz * nearest - toward;
    float height = eye.position.y + ray.y * nearest - ground_at(daylight.xz).floor;
    float bearing = (miss.x * ray.z - miss.y * ray.x) / max(1.3 - 0.2 * height, 0.6);
    float rays = 0.35 + 1.3 * textureLod(blotches, vec3(bearing * 0.7, height * 0.02, time * 0.006), 0.0).x;
    return square(saturate(1.0 - dot(miss, miss) * (2.2 + height))) * rays * saturate(0.25 + 0.5 * height) * saturate(0.15 + nearest);
}

#ifdef LAMPLIT
// Only the brightest of it shows, which is the cone under each lamp.
float lamplight_along(vec3 ray, float range) {
    float sum = 0.0;
    for (int i = 0; i < kSamples; ++i) {
        float light = luminance(lamplight_at(eye.position + ray * (range * (float(i) + 0.5) / float(kSamples))));
        sum += light * min(0.3 + light, 1.3);
    }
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
    vec4 drift = textureLod(blotches, (eye.position + ray * min(range, 1.3)) * 0.13 + time * vec3(0.004, 0.003, 0.002), 0.0);
    float beam = sum * range * (2.0 / float(kSamples)) * luminance(lamp_light) * (0.3 + 1.4 * drift.y);
#ifdef LAMPLIT
    beam += 1.2 * lamplight_along(ray, min(open, 9.0));
#endif
    scattered = (0.0014 * dustiness * beam + 0.06 * daylight.y * daylight_along(ray, open)) / haze_before(open + 0.3);
}
