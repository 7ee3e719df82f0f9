// The light of the air along a ray: drifting mist, in which whatever shades the lamp cuts a shaft.
#include "../haze.glsl"

const int kMistSteps = 8;
const float kMistRange = 9.0;

// About 1 on average. In a wet cave it also lies in a layer over the floor.
float mist_density(vec3 point, float height) {
    vec3 place = point * vec3(0.2, 0.42, 0.2) + drift_time * vec3(0.014, -0.005, 0.009);
    place += 0.06 * wave(point.zxyy * vec4(0.7, 0.6, 0.9, 0.0) + point.yzxx * 0.4 + 0.05 * drift_time).xyz;
    float wisp = smoothstep(0.4, 0.85, textureLod(blotches, place, 0.0).x);
    // Banks some tiles across, or the wisps along a ray would average out.
    vec2 swell = wave(point.xz * 0.19 + point.zx * vec2(0.07, -0.11) + 0.15 * point.y + drift_time * vec2(0.013, -0.009));
    float bank = 1.0 + 0.3 * (swell.x + swell.y);
    return (0.35 + 3.3 * wisp * wisp) * bank * (1.0 + 5.0 * wetness * square(saturate(1.0 - 2.2 * abs(height))));
}

// The beam is taken to fade gently, for the rock's sake. In the air near the lens it has its true strength, so that it
// shows as a cone from the hand.
float cone_at(vec3 point) {
    vec3 offset = point - lamp.position;
    float distance2 = dot(offset, offset);
    return 0.45 + 2.2 * lamp_focus * smoothstep(0.3, 1.2, distance2) / (0.1 + 1.5 * distance2);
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
        sum += (lamp_light * (beam_in_air(point) * cone_at(point)) + 0.8 * lamplight_in_air(point)) * (density * share);
    }
    return sum * (kScattering * dustiness * reach * 2.0 / float(kMistSteps)) + daylight_along(ray, range);
}
