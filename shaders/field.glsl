// The cave as rays see it: the distance to the rock, baked by src/terrain/field_window.cpp.
#include "frame.glsl"

uniform sampler3D field;  // its axes are y, x, z; it wraps in x and z

const float kCaveBottom = -0.25;
const float kCaveTop = 7.25;
const float kHallView = 14.2;  // as in src/terrain/space.hpp
const float kSkyDepth = 0.2;  // under the top, where only a shaft reaches: as in src/terrain/distance_field.hpp
const int kMostStrides = 80;  // Mesa unrolls a loop of up to 32 turns, and llvmpipe would then take them all
const float kChasmFoot = -4.2;
const vec3 kFieldTiles = vec3(kCaveTop - kCaveBottom, 32.0, 32.0);

vec3 field_coordinates(vec3 point) { return vec3(point.y - kCaveBottom, point.xz) / kFieldTiles; }
float distance_in_field(vec3 coordinates) { return textureLod(field, coordinates, 0.0).r * 1.25 - 0.25; }
float rock_distance_at(vec3 point) { return distance_in_field(field_coordinates(point)); }

// A ray ends at the limit of sight, or where it leaves by a ladder's shaft, or at the foot of a chasm.
float end_of_ray(vec3 origin, vec3 ray) {
    float end = min(kFar, (kCaveTop - origin.y) / max(ray.y, 1e-3));
#ifdef HALLS
    end = min(end, kHallView / max(max(abs(ray.x), abs(ray.z)), 1e-3));
#endif
#ifdef CHASMS
    end = min(end, (kChasmFoot - origin.y) / min(ray.y, -1e-3));
#endif
    return end;
}

// Advances a cone of half-width `slope * t` until it touches rock: no ray inside it hits sooner.
float march_cone(vec3 origin, vec3 ray, float slope) {
    vec3 start = field_coordinates(origin);
    vec3 along = ray.yxz / kFieldTiles;
    float end = end_of_ray(origin, ray);
    float t = 0.0;
    for (int i = 0; i < kMostStrides; ++i) {
        float room = distance_in_field(start + along * t) - slope * t;
        if (room < 0.01 || t > end) break;
        t += room;
    }
    return t;
}

// Finishes one ray from `t`. Each stride aims at where the last two samples say that the rock is, so a ray that
// grazes a wall needs few, and one that has overstepped comes straight back.
float march_ray(vec3 origin, vec3 ray, float t, float tolerance) {
    vec3 start = field_coordinates(origin);
    vec3 along = ray.yxz / kFieldTiles;
    float end = end_of_ray(origin, ray);
    float last_room = 1.0;
    float stride = 1.0;
    for (int i = 0; i < kMostStrides; ++i) {
        float room = distance_in_field(start + along * t);
        float closing = clamp((last_room - room) / stride, 0.05, 2.0);
        float longest = 1.25 * abs(room) + 0.022 + 0.003 * t;
        stride = clamp(room / closing, -longest, longest);
        last_room = room;
        t += stride;
        if (abs(stride) < tolerance * (t + 0.2) || t > end) break;
    }
    return clamp(t, kNear, end);
}

vec3 rock_normal(vec3 point, float span) {
    const vec2 k = vec2(1.0, -1.0);
    vec3 at = field_coordinates(point);
    vec3 reach = span / kFieldTiles;
    vec3 slope = k.xyy * distance_in_field(at + k.xyy * reach) + k.yyx * distance_in_field(at + k.yyx * reach) +
                 k.yxy * distance_in_field(at + k.yxy * reach) + k.xxx * distance_in_field(at + k.xxx * reach);
    return normalize(slope.yxz + vec3(0.0, 1e-6, 0.0));
}
