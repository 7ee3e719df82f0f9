// From a model's vertex to the world. The attributes are ModelVertex's, in src/content/models/model.hpp.
#include "../field.glsl"
#include "../ground.glsl"

layout(location = 0) in vec3 rest_position;
layout(location = 1) in vec3 rest_normal;
layout(location = 2) in vec4 rest_tangent;
layout(location = 3) in vec2 vertex_uv;
layout(location = 4) in vec3 vertex_colour;
layout(location = 5) in vec4 weights;
layout(location = 6) in vec4 joints;

const int kMostJoints = 128;
layout(std140) uniform Joints { vec4 joint_rows[3 * kMostJoints]; };

// The rest are CreatureInstance's, in src/scene/render_list.hpp.
uniform vec4 footing;  // as ground.glsl reads it
uniform float rigidity;
uniform float fray;
uniform vec4 wall;  // a point of it, and its normal, on the plan
uniform float flatness;

// A blend of four joints, whose rows are its columns: a point multiplies it from the left.
#define JOINT(rows, index) mat3x4(rows[index], rows[index + 1], rows[index + 2])
#define BLEND_OF(rows, at) (JOINT(rows, at.x) * weights.x + JOINT(rows, at.y) * weights.y + JOINT(rows, at.z) * weights.z + JOINT(rows, at.w) * weights.w)

mat3x4 skin_matrix() {
    ivec4 at = 3 * ivec4(joints);
    return BLEND_OF(joint_rows, at);
}

// It comes off the wall head first.
float flatness_at(float height) { return smoothstep(0.0, 1.0, 1.9 * flatness - 0.8 * saturate(height)); }

// Drawn out, stood close to the wall, and thrown on to the rock as if by a light beside the eye. So it is bent by the rock, and yet
// keeps its width on a wall that is seen edge on.
vec3 on_wall(vec3 point, float height) {
    point += height * vec3(-0.12 * wall.z, 0.22, -0.12 * wall.w);
    point.xz += wall.zw * (0.18 - dot(footing.xy - wall.xy, wall.zw));
    vec3 source = eye.position + vec3(0.45 * wall.z, -0.2, 0.45 * wall.w);
    vec3 way = normalize(point - source);
    point -= 0.45 * way;
    for (int i = flatness > 0.01 ? 5 : 0; i > 0; --i) point += way * clamp(2.0 * rock_distance_at(point), -0.1, 0.3);
    return point + 0.22 * normalize(eye.position - point);
}

// The beam drags it out into streamers.
vec3 frayed(vec3 point) {
    vec2 gusts = wave(rest_position.xy * vec2(17.0, 2.0) + rest_position.zx * vec2(13.0, 6.0) + drift_time * vec2(0.7, -1.9));
    float pull = fray * square(saturate(0.3 + 0.7 * gusts.x * gusts.y));
    vec3 outward = point - lamp.position - lamp.forward * dot(point - lamp.position, lamp.forward);
    return point + pull * (0.25 * lamp.forward + 0.14 * normalize(outward + 1e-4) + vec3(0.0, 0.2, 0.0));
}

vec3 in_world(vec3 local_position, vec4 own_footing) {
#ifdef IN_HAND
    return local_position + vec3(0.0, eye_lift, 0.0);
#else
    vec3 point = lifted(local_position, own_footing, rigidity);
#ifdef VAPOUR
    point = frayed(mix(point, on_wall(point, local_position.y), flatness_at(local_position.y)));
#endif
    return point;
#endif
}
