// Rock within reach has the heights of its texture: bumps hide what is behind them, and cast shadows.
#include "../rock.glsl"

uniform sampler2DArray heights;  // walls, ground and roof: src/render/ultra/height_maps.cpp

const float kHeightMapSize = 512.0;
const float kReliefRange = 3.5;
const float kMostRelief = 0.05;  // above the smooth rock, or below it
const int kReliefSteps = 8;
const int kReliefShadowSteps = 3;

struct Relief {
    vec2 lean;
    uint lining;
    float strength;
    float level;  // of the mipmap
};

// It fades where one axis of the texture gives way to another, or the two would meet at a step.
Relief relief_at(Hit hit, Material material) {
    vec3 size = abs(hit.normal);
    float margin = abs(size.y - max(size.x, size.z) - 0.1);
#ifndef BUILT
    if (material.lean.y <= 0.0) margin = min(margin, abs(size.x - size.z));
#endif
    float strength = smoothstep(0.0, 0.35, margin) * smoothstep_down(0.5 * kReliefRange, kReliefRange, hit.range);
    return Relief(material.lean, material.lining, strength, log2(hit.range * eye.pixel * kCoarseRepeats * kHeightMapSize));
}

float full_height_at(Relief relief, vec3 point, float level) {
    vec4 place = coarse_place_of(point, relief.lean, relief.lining);
    float layer = place.z == kWallRow ? 0.0 : place.z == kGroundRow ? 1.0 : 2.0;
    return textureLod(heights, vec3(place.xy, layer), level).r / place.w;
}

float height_at(Relief relief, vec3 point) { return relief.strength * clamp(full_height_at(relief, point, relief.level), -kMostRelief, kMostRelief); }

// How far a point lies below those round it, at any range: 1 in a cleft, and less than 0 on a ridge.
float hollowness_at(Relief relief, vec3 point) {
    const float kSurroundingLevel = 5.0;
    return clamp(45.0 * (full_height_at(relief, point, kSurroundingLevel) - full_height_at(relief, point, relief.level)), -0.3, 1.0);
}

// Where a ray meets the relief, which stands on the plane that touches the smooth rock.
vec3 point_on_relief(Relief relief, Hit hit, vec3 ray) {
    vec3 way = ray / max(-dot(ray, hit.normal), 0.3);  // it sinks by one
    float stride = 2.0 * kMostRelief * relief.strength / float(kReliefSteps);
    float level = kMostRelief * relief.strength;
    float last_gap = 1.0;
    float gap = 1.0;
    for (int i = 0; i < kReliefSteps && gap > 0.0; ++i) {
        last_gap = i == 0 ? stride : gap;
        level -= stride;
        gap = level - height_at(relief, hit.point - way * level);
    }
    return hit.point - way * (level + stride * saturate(gap / min(gap - last_gap, -1e-6)));
}

// The share of the lamp that a point of the relief can see.
float unshadowed_by_relief(Relief relief, vec3 point, vec3 normal) {
    float height = height_at(relief, point);
    vec3 way = normalize(lamp.position - point);
    float climb = max(dot(way, normal), 0.0);
    float lit = 1.0;
    for (int i = 1; i <= kReliefShadowSteps; ++i) {
        float t = 0.007 * float(i * i + i);
        lit = min(lit, 0.7 + 4.0 * (height + climb * t - height_at(relief, point + way * t)) / t);
    }
    return mix(1.0, saturate(lit), saturate(4.0 * relief.strength));
}
