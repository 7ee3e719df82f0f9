// The light that dust in the air scatters toward the eye.
#include "light.glsl"

uniform sampler3D blotches;

const float kScattering = 0.0014;  // of the light on a tile's length of usual dust

// Only the brightest of it shows, which is the cone under each lamp.
vec3 lamplight_in_air(vec3 point) {
    vec3 light = lamplight_at(point);
    return light * (1.2 * min(0.3 + luminance(light), 1.3));
}

// All that comes along a ray from the column of daylight, which is brightest at its middle.
float daylight_along(vec3 ray, float range) {
    vec2 toward = daylight.xz - eye.position.xz;
    float nearest = clamp(dot(toward, ray.xz) / max(dot(ray.xz, ray.xz), 1e-4), 0.0, range);
    vec2 miss = ray.xz * nearest - toward;
    float height = eye.position.y + ray.y * nearest - ground_at(daylight.xz).floor;
    float bearing = (miss.x * ray.z - miss.y * ray.x) / max(1.3 - 0.2 * height, 0.6);
    float rays = 0.35 + 1.3 * textureLod(blotches, vec3(bearing * 0.7, height * 0.02, drift_time * 0.006), 0.0).x;
    return 0.06 * daylight.y * square(saturate(1.0 - dot(miss, miss) * (2.2 + height))) * rays * saturate(0.25 + 0.5 * height) * saturate(0.15 + nearest);
}
