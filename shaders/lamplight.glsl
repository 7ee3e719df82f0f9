// The light of a plant's lamps and flares, which src/terrain/light_volume.cpp adds up; and the dark down a chasm.
#include "frame.glsl"

#ifdef LAMPLIT
uniform sampler3D lamp_amounts;  // their axes are y, x, z, as the field's are
uniform sampler3D lamp_directions;

vec3 light_coordinates(vec3 point) { return vec3(point.y + 0.75, point.xz) / vec3(5.0, 32.0, 32.0); }

// It is read a little way out, so that each face of a door has the light of its own side.
vec3 beside_face(vec3 point, vec3 normal) { return point + normal * vec3(0.25, 0.0, 0.25); }

// The mean direction: the shorter, the more evenly it comes from all round.
vec3 toward_lamplight(vec3 point) { return textureLod(lamp_directions, light_coordinates(point), 0.0).xyz * 2.0 - 1.0; }

// From every side together.
vec3 lamplight_at(vec3 point) {
    vec3 root = textureLod(lamp_amounts, light_coordinates(point), 0.0).rgb;
    return 8.0 * root * root;
}

vec3 lamplight_on(vec3 point, vec3 normal) {
    vec3 beside = beside_face(point, normal);
    vec3 toward = toward_lamplight(beside);
    float sunk = 1.0 + min(45.0 * saturate(-0.02 - point.y), 6.0);  // the volume knows nothing of a chasm's lip
    return lamplight_at(beside) * ((saturate(dot(normal, toward)) + 0.6 - 0.5 * length(toward)) / sunk);
}
#else
vec3 lamplight_at(vec3 point) { return vec3(0.0); }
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
