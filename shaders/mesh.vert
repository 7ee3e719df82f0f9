#version 330 core
// Props and the hand. Ambient light is worked out at the corners only.
#include "light.glsl"
#include "vertex.glsl"

out vec3 point;
out vec3 surface_normal;
out vec3 surface_tangent;
out vec3 surface_place;
out vec3 albedo;
out vec3 ambient;
out vec2 gloss_and_roughness;

void main() {
    gl_Position = project(eye, position);
    point = position;
    surface_normal = normal;
    surface_tangent = tangent;
    surface_place = texture_place;
    albedo = colour;
    ambient = ambient_at(position, normal) + finish.y;
    gloss_and_roughness = finish.xz;
#ifdef HAND
    gl_Position.z = 0.1 * gl_Position.z - 0.9 * gl_Position.w;  // in front of all rock, however near
#else
    // Where a thing meets the ground, little light gets in.
    albedo *= 0.45 + 0.55 * smoothstep(-0.02, 0.07, position.y);
#endif
}
