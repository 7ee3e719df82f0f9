#version 330 core
// Any mesh, as it is and as it was a frame ago.
#define BETWEEN_STAGES out
#include "../light.glsl"
#include "../surfaces.glsl"
#include "../vertex.glsl"
#include "history.glsl"
#include "skin.glsl"

uniform mat4 motion;  // from where its transform puts it now to where the last one did
uniform vec4 last_footing;

void main() {
    vec3 local_position = placed(model_position);
    vec3 last_position = (motion * vec4(placed(last_model_position), 1.0)).xyz;
    vec3 position = lifted(local_position, footing);
    last_position = lifted(last_position, last_footing);
    gl_Position = project(eye, position);
    gl_Position.xy -= jitter * (2.0 * gl_Position.w) / view_size;

    skin_position = vec4(position, local_position.y);
    skin_normal = turned(model_normal);
    skin_tangent = turned(model_tangent);
    skin_place = texture_place.xy;
    skin_colour = colour * instance_tint;
    skin_finish = finish;
    last_projected_skin = project(last_eye, last_position);
    skin_row = row_of_surface(texture_place.z);
}
