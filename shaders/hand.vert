#version 330 core
// The hand is behind the lens, so it has only what the cave gives back: from ahead, and a little from all round.
#include "light.glsl"
#include "surfaces.glsl"
#include "vertex.glsl"

out vec3 light;
out float sheen;
flat out float footprint;
out vec4 surface;  // where in its texture, that texture's row, and how strongly it shows

void main() {
    vec3 position = local_position + vec3(0.0, eye_lift, 0.0);
    gl_Position = project(eye, position);
    vec2 ndc = clamp(gl_Position.xy / gl_Position.w, -1.0, 1.0);
    gl_Position.z = 0.1 * gl_Position.z - 0.9 * gl_Position.w;  // in front of all rock, however near

    vec3 back = normalize(eye.forward * 0.45 - eye.down * 0.75 - eye.right * 0.5);
    vec3 returned = 1.6 * glow_colour(0) + 0.06 * lamp_light + 0.002;
    vec3 all_round = 0.25 * (ambient_at(position, normal) + finish.y) + 0.8 * lamplight_on(position, normal);
    float mirror = saturate(dot(normal, normalize(back + normalize(eye.position - position))));
    float gain = gain_at(0.6 * ndc);
    light = graded(colour * (all_round + returned * (0.1 + saturate(dot(normal, back)))) * gain, ndc);
    sheen = luminance(returned) * finish.x * gain * 0.004 / square(1.15 - mirror * mirror);
    footprint = eye.pixel;
    surface = vec4(2.2 * texture_place.xy, row_of_surface(texture_place.z), finish.z);
}
