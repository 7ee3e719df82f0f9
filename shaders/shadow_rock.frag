#version 330 core
// The rock's part of the flashlight's depth map: the same cast as the eye's, from the lamp.
#define FRAME_IS_HANDED_ON
#include "field.glsl"

uniform sampler2D cones;
uniform float cone_pixels;
uniform int first_cone;

void main() {
    vec3 ray = ray_through(lamp, gl_FragCoord.xy * lamp.pixel / lamp.half_width - 1.0);
    float skip = texelFetch(cones, ivec2(gl_FragCoord.xy / cone_pixels) + ivec2(first_cone, 0), 0).r;
    // A finer map needs a finer cast: a ray that stopped where its cone did would stripe a floor with its own shadow.
    float tolerance = min(0.015, 1.5 * lamp.pixel);
    gl_FragDepth = depth_code(length(ray) / march_ray(lamp.position, normalize(ray), skip, tolerance));
}
