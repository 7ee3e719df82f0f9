#version 330 core
// A creature's body. It is nearly black, so it is lit at the corners only, and takes no shadows.
#include "light.glsl"
#include "vertex.glsl"

out vec3 point;
out vec3 surface_normal;
out vec3 light;
out float sheen;

void main() {
    gl_Position = project(eye, position);
    point = position;
    surface_normal = normal;

    float beam = beam_toward(seen_from(lamp, position));
    float slant = saturate(dot(normal, normalize(lamp.position - position)));
    light = colour * (lamp_light * beam * slant * slant + 0.5 * ambient_at(position, normal) + finish.y);
    sheen = finish.x * beam * luminance(lamp_light);
}
