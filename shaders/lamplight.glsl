// The light of a plant's lamps and flares, which src/terrain/light_volume.cpp adds up, less creatures' shadows;
// and the dark down a chasm.
#include "frame.glsl"
#include "ground.glsl"

#ifdef LAMPLIT
uniform sampler3D lamp_amounts;  // their axes are y, x, z, as the field's are
uniform sampler3D lamp_directions;

// The lights and their shadows are worked out on the flat.
vec3 over_floor(vec3 point) { return vec3(point.x, point.y - ground_at(point.xz).floor, point.z); }

vec3 light_coordinates(vec3 point) { return vec3(over_floor(point).y + 0.75, point.xz) / vec3(5.0, 32.0, 32.0); }

// It is read a little way out, so that each face of a door has the light of its own side.
vec3 beside_face(vec3 point, vec3 normal) { return point + normal * vec3(0.25, 0.0, 0.25); }

// The mean direction: the shorter, the more evenly it comes from all round.
vec3 toward_lamplight(vec3 point) { return textureLod(lamp_directions, light_coordinates(point), 0.0).xyz * 2.0 - 1.0; }

// From every side together.
vec3 lamplight_at(vec3 point) {
    vec3 root = textureLod(lamp_amounts, light_coordinates(point), 0.0).rgb;
    return 8.0 * root * root;
}

vec3 unshadowed_lamplight_on(vec3 point, vec3 normal) {
    vec3 beside = beside_face(point, normal);
    vec3 toward = toward_lamplight(beside);
    float sunk = 1.0 + min(45.0 * saturate(-0.02 - over_floor(point).y), 6.0);  // the volume knows nothing of a chasm's lip
    return lamplight_at(beside) * ((saturate(dot(normal, toward)) + 0.6 - 0.5 * length(toward)) / sunk);
}

// LampShadow::Projection, in src/terrain/lamp_shadows.hpp.
struct LampShadow {
    vec4 source;   // w: 1 / reach squared
    vec4 forward;  // w: the caster's depth
    vec4 across;   // w: 1 for a lamp with a shade
    vec4 down;
    vec4 light;
};
const int kMostLampShadows = 6;
const float kMaskTexel = 1.0 / 64.0;

layout(std140) uniform LampShadows {
    LampShadow lamp_shadows[kMostLampShadows];
    int lamp_shadow_count;
};
uniform sampler2D lamp_shadow_masks;  // one under another

// The share of a point's light that one creature keeps from it, by standing in the way of one lamp. The volume's even
// bounce would wash a true shadow out, so the lamp's share is overstated; but a little is always left.
vec3 lamplight_stopped(int index, vec3 point, vec3 normal, vec3 inverse_light) {
    LampShadow shadow = lamp_shadows[index];
    vec3 offset = point - shadow.source.xyz;
    float depth = dot(offset, shadow.forward.xyz);
    vec2 place = vec2(dot(offset, shadow.across.xyz), dot(offset, shadow.down.xyz)) / max(depth, 1e-3);
    place = clamp(place, kMaskTexel, 1.0 - kMaskTexel);
    vec2 mask = textureLod(lamp_shadow_masks, vec2(place.x, (place.y + float(index)) / float(kMostLampShadows)), 0.0).rg;
    float out2 = dot(offset.xz, offset.xz) * shadow.source.w;
    float covered = mask.r * saturate(8.0 * (depth - shadow.forward.w)) * step(out2, square(mask.g));

    // As RoomLight::direct_at.
    float distance2 = dot(offset, offset);
    vec3 way = -offset * inversesqrt(distance2 + 1e-6);
    float thrown = mix(1.0, smoothstep(0.05, 0.6, way.y) * (0.24 + 1.25 * square(way.y * square(way.y))), shadow.across.w);
    float direct = thrown * saturate(2.0 - 2.0 * out2) * 4.5 / (0.9 + distance2);
    vec3 share = shadow.light.rgb * inverse_light * (direct * saturate(dot(normal, way) + 0.1));
    return (0.93 * covered) * min(7.0 * share, 1.0);
}

vec3 lamplight_on(vec3 point, vec3 normal) {
    vec3 light = unshadowed_lamplight_on(point, normal);
    vec3 local = over_floor(point);
    vec3 inverse_light = 1.0 / (light + 1e-3);
    for (int i = 0; i < lamp_shadow_count; ++i) light *= 1.0 - lamplight_stopped(i, local, normal, inverse_light);
    return light;
}
#else
vec3 lamplight_at(vec3 point) { return vec3(0.0); }
vec3 unshadowed_lamplight_on(vec3 point, vec3 normal) { return vec3(0.0); }
vec3 lamplight_on(vec3 point, vec3 normal) { return vec3(0.0); }
#endif

// The share of any light that comes back from so far under the floor.
float chasm_shade(float height) {
#ifdef CHASMS
    float depth = max(-0.05 - height, 0.0);
    return saturate(1.0 - 0.25 * depth) / (1.0 + depth * (2.5 + 0.6 * depth));
#else
    return 1.0;
#endif
}
