#version 330 core
// Blends this frame's jittered samples into the picture so far. Alpha is how much of that came from a creature or the
// hand: where it disagrees with all that is there now, the history is a ghost and is dropped.
#define FRAME_IS_HANDED_ON
#include "gbuffer_read.glsl"

uniform sampler2D view;
out vec4 resolved;

const float kSteadyWeight = 0.09;
const float kChangingWeight = 0.2;  // for water, creatures and all that moves fast, which a long history would blur
const float kFastPixels = 4.0;      // in a frame

// Means are taken about as the eye would, so that one glint cannot outweigh a pixel.
const float kKnee = 0.6;
const float kMostLight = 60.0;
vec3 compressed(vec3 light) { return light / (kKnee + luminance(light)); }
vec3 expanded(vec3 colour) { return colour * kKnee / max(1.0 - luminance(colour), 0.002); }

// Catmull-Rom, less its corners. Bilinear reads would blur a moving picture a little more with each frame.
vec4 history_at(vec2 pixel) {
    vec2 middle = floor(pixel - 0.5) + 0.5;
    vec2 f = pixel - middle;
    vec2 before = f * (f * (1.0 - 0.5 * f) - 0.5);
    vec2 after = f * f * (0.5 * f - 0.5);
    vec2 inner = 1.0 - before - after;
    vec2 at = (middle + f * (0.5 + f * (2.0 - 1.5 * f)) / inner) / view_size;
    vec2 low = (middle - 1.0) / view_size;
    vec2 high = (middle + 2.0) / view_size;
    vec4 weights = vec4(before, after) * inner.yxyx;
    vec4 centre = textureLod(view, at, 0.0);
    vec4 sum = centre * (inner.x * inner.y) + textureLod(view, vec2(low.x, at.y), 0.0) * weights.x + textureLod(view, vec2(at.x, low.y), 0.0) * weights.y +
               textureLod(view, vec2(high.x, at.y), 0.0) * weights.z + textureLod(view, vec2(at.x, high.y), 0.0) * weights.w;
    return vec4(max(sum.rgb / (inner.x * inner.y + dot(weights, vec4(1.0))), 0.0), centre.a);
}

const ivec2 kCross[5] = ivec2[](ivec2(0), ivec2(-1, 0), ivec2(1, 0), ivec2(0, -1), ivec2(0, 1));

struct Neighbourhood {
    vec4 filtered;  // as `resolved`, but compressed
    vec4 least;
    vec4 most;
    ivec2 nearest;  // whose motion an edge follows
};

Neighbourhood neighbourhood_of(ivec2 pixel) {
    Neighbourhood round_it = Neighbourhood(vec4(0.0), vec4(1e4), vec4(0.0), pixel);
    float weights = 0.0;
    float nearness = 0.0;
    for (int i = 0; i < kCross.length(); ++i) {
        ivec2 offset = kCross[i];
        ivec2 other = clamp(pixel + offset, ivec2(0), ivec2(view_size) - 1);
        vec4 lit = texelFetch(drawn, other, 0);
        vec4 value = vec4(compressed(clamp(lit.rgb, 0.0, kMostLight)), float(lit.a < 0.0));
        vec2 miss = vec2(offset) + jitter;
        float weight = exp2(-9.0 * dot(miss, miss));
        round_it.filtered += weight * value;
        weights += weight;
        round_it.least = min(round_it.least, value);
        round_it.most = max(round_it.most, value);
        if (abs(lit.a) > nearness) round_it.nearest = other;
        nearness = max(nearness, abs(lit.a));
    }
    round_it.filtered /= weights;
    return round_it;
}

void main() {
    ivec2 pixel = ivec2(gl_FragCoord.xy);
    Neighbourhood now = neighbourhood_of(pixel);
    vec2 last_pixel = gl_FragCoord.xy + motion_at(now.nearest) * (1.0 - is_still);
    vec4 history = history_at(last_pixel);
    history.rgb = compressed(history.rgb);

    float weight = least_weight;
    if (is_still == 0.0) {
        vec4 plausible = clamp(history, now.least, now.most);
        bool is_changing = kind_at(now.nearest) == kCreature || mirror_at(now.nearest) > 0.1;
        float change = is_changing ? 1.0 : saturate(distance(last_pixel, gl_FragCoord.xy) / kFastPixels);
        bool is_new = last_pixel != clamp(last_pixel, vec2(0.0), view_size);
        float ghost = saturate(4.0 * abs(history.a - plausible.a));
        weight = max(max(weight, mix(kSteadyWeight, kChangingWeight, change)), is_new ? 1.0 : ghost);
        history = plausible;
    }
    resolved = mix(history, now.filtered, weight);
    resolved.rgb = expanded(resolved.rgb);
}
