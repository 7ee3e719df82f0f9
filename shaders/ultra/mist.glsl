// The light of the air along a ray: drifting mist, in which whatever shades the lamp cuts a shaft.
#include "../haze.glsl"

const int kMistSteps = 8;
const float kMistRange = 9.0;

// About 1 on average. In a wet cave it also lies in a layer over the floor.
float mist_density(vec3 point, float height) {
    vec3 place = point * vec3(0.16, 0.3, 0.16) + drift_time * vec3(0.011, -0.004, 0.007);
    place += 0.035 * wave(point.zxyy * vec4(0.7, 0.6, 0.9, 0.0) + 0.05 * drift_time).xyz;
    float bank = smoothstep(0.35, 0.8, textureLod(blotches, place, 0.0).x);
    return (0.3 + 3.2 * bank * bank) * (1.0 + 4.0 * wetness * square(saturate(1.0 - 2.0 * abs(height))));
}

// `offset`, from 0 to 1, is where in each step it is sampled. The steps lengthen as the beam fades.
vec3 mist_along(vec3 ray, float range, float offset) {
    float reach = min(range, kMistRange);
    float far_floor = ground_at(eye.position.xz + ray.xz * reach).floor;
    vec3 sum = vec3(0.0);
    for (int i = 0; i < kMistSteps; ++i) {
        float share = (float(i) + offset) / float(kMistSteps);
        vec3 point = eye.position + ray * (reach * share * share);
        float density = mist_density(point, point.y - mix(eye_lift, far_floor, share * share));
        sum += (lamp_light * beam_in_air(point) + lamplight_in_air(point)) * (density * share);
    }
    return sum * (kScattering * dustiness * reach * 2.0 / float(kMistSteps)) + daylight_along(ray, range);
}
