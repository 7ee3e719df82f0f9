#version 330 core
// A creature's body, lit at the corners only.
#include "creature.glsl"
#include "vertex.glsl"

out vec4 in_smoke;  // these are Body's
out vec4 light;
out vec4 slants;
out vec4 embers;  // and the light of the air in front

void main() {
    vec3 local_position = placed(model_position);
    vec3 position = lifted(local_position, footing);
    gl_Position = project(eye, position);
    vec2 ndc = clamp(gl_Position.xy / max(gl_Position.w, kNear), -1.0, 1.0);
    Body body = body_at(position, local_position.y, turned(model_normal), colour, finish, ndc);
    in_smoke = body.in_smoke;
    light = body.light;
    slants = body.slants;
    embers = vec4(body.embers, body.haze * haze_at(ndc, distance(eye.position, position)));
}
