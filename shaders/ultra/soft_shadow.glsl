// The lamp's lens has a width, so a shadow is sharp where it touches what casts it, and softens away from that.
#include "../light.glsl"
#include "history.glsl"

uniform sampler2D shadow_depths;  // the shadow map, as numbers

const float kLensRadius = 0.03;
const float kWidestPenumbra = 0.016;  // as a share of the map
const int kBlockerTaps = 4;
const int kShadowTaps = 8;

float soft_shadow_at(vec3 point, vec3 normal, vec2 turn) {
    float texel = lamp.pixel / (2.0 * lamp.half_width);
    vec3 seen = seen_from(lamp, point + normal * (0.004 + 1.2 * lamp.pixel * distance(lamp.position, point)));
    vec2 middle = spot_of(seen) * 0.5 + 0.5;
    float nearness = 1.006 / max(seen.z, kNear);

    // Each tap is held against the surface's own plane, and further off it the wider it is, as rock is not flat.
    vec3 facing = seen_from(lamp, lamp.position + normal);
    vec2 slope = facing.xy * (2.0 * lamp.half_width / min(dot(facing, seen), -0.12 * length(seen)));
    float margin = 2.5 * nearness;

    vec2 blockers = vec2(0.0);  // how much nearer they are, and how many
    for (int i = 0; i <= kBlockerTaps; ++i) {
        vec2 offset = i == kBlockerTaps ? vec2(0.0) : kWidestPenumbra * disc_point(i, kBlockerTaps, turn);
        float lead = nearness_of(textureLod(shadow_depths, middle + offset, 0.0).r) - nearness - dot(slope, offset);
        if (lead > margin * length(offset)) blockers += vec2(lead, 1.0);
    }
    if (blockers.y == 0.0) return 1.0;

    float penumbra = clamp(kLensRadius * blockers.x / (blockers.y * 2.0 * lamp.half_width), 0.7 * texel, kWidestPenumbra);
    float lit = 0.0;
    for (int i = 0; i < kShadowTaps; ++i) {
        vec2 offset = penumbra * disc_point(i, kShadowTaps, turn);
        lit += textureLod(shadow_map, vec3(middle + offset, depth_code(nearness + dot(slope, offset) + margin * length(offset))), 0.0);
    }
    return lit / float(kShadowTaps);
}
