#version 330 core
// The hand, lit at the corners only.
#include "hand.glsl"
#include "surfaces.glsl"
#include "vertex.glsl"

out vec4 light;
flat out float footprint;
out vec4 surface;  // where in its texture, that texture's row, and how strongly it shows

void main() {
    vec3 position = placed(model_position) + vec3(0.0, eye_lift, 0.0);
    gl_Position = project_hand(position);
    light = light_on_hand(position, turned(model_normal), colour, finish, clamp(gl_Position.xy / gl_Position.w, -1.0, 1.0));
    footprint = eye.pixel;
    surface = vec4(kHandRepeats * texture_place.xy, row_of_surface(texture_place.z), finish.z);
}
