#version 330 core
// A model, as it is and as it was a frame ago.
#define BETWEEN_STAGES out
#define FLAT_BETWEEN_STAGES flat out
#include "../model/vertex_light.glsl"
#include "history.glsl"

layout(std140) uniform LastJoints { vec4 last_joint_rows[3 * kMostJoints]; };
uniform vec4 last_footing;

out vec4 position;  // and what multiplies the light of the air in front
out vec4 last_projected;

void main() {
    Corner corner = light_vertex();
    gl_Position.xy -= jitter * (2.0 * gl_Position.w) / view_size;
    position = vec4(corner.position, haze_taken * corner.gain);

    ivec4 at = 3 * ivec4(joints);
    vec3 last_position = in_world(vec4(rest_position, 1.0) * BLEND_OF(last_joint_rows, at), last_footing);
#ifdef IN_HAND
    last_position.y += last_eye_lift - eye_lift;
#endif
    last_projected = project(last_eye, last_position);
}
