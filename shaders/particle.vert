#version 330 core
// Particle, in src/scene/render_list.hpp: one instance each.
#include "film.glsl"
#include "light.glsl"

layout(location = 0) in vec4 position_and_radius;
layout(location = 1) in vec4 glow_and_opacity;
layout(location = 2) in vec3 reflectance_stretch_wisp;
layout(location = 3) in vec3 footing;
out vec2 corner;
flat out vec4 tint;
flat out vec2 wisp;

const float kDrawnShare = 0.85;  // of the radius: the rest would be too faint to be worth its pixels

void main() {
    corner = vec2(gl_VertexID & 1, gl_VertexID >> 1) * 2.0 - 1.0;
    vec3 middle = lifted(position_and_radius.xyz, vec4(footing, 1.0));
    float depth = max(seen_from(eye, middle).z, kNear);

    // Nothing is drawn thinner than a pixel, or it would twinkle; it is dimmed instead.
    vec2 wanted = kDrawnShare * position_and_radius.w * vec2(1.0, reflectance_stretch_wisp.y);
    vec2 size = max(wanted, 1.2 * eye.pixel * depth);
    float thinning = sqrt(wanted.x * wanted.y / (size.x * size.y));
    gl_Position = project(eye, middle + eye.right * (corner.x * size.x) + eye.down * (corner.y * size.y));

    vec2 ndc = clamp(project(eye, middle).xy / depth, -1.0, 1.0);
    vec3 lit = reflectance_stretch_wisp.x * (lamp_light * beam_in_air(middle) * 0.3 + 0.1 * lamplight_at(middle));
    vec3 glow = glow_and_opacity.rgb * brightness;
    tint = vec4(sqrt(graded(lit * gain_at(ndc), ndc)) + glow, glow_and_opacity.a) * thinning;
    wisp = vec2(reflectance_stretch_wisp.z, 0.2 * time);
}
