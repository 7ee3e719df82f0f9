#version 330 core
// A pixel of rock in a cell that a silhouette crosses. Its own ray tells which side it is on, and it takes its light
// from the corners on that side.
#include "field.glsl"
#include "lattice.glsl"

out vec4 colour;

void main() {
    vec2 place = gl_FragCoord.xy / kCellPixels;
    Corner corners[4];
    float least = kFar;
    for (int i = 0; i < 4; ++i) {
        corners[i] = corner_at(floor(place) + vec2(i & 1, i >> 1));
        least = min(least, corners[i].shape.x);
    }

    vec3 ray = ray_through_pixel(gl_FragCoord.xy);
    float along_axis = inversesqrt(dot(ray, ray));
    float skip = max(0.95 * least / along_axis - 0.06, kNear);
    float depth = march_ray(eye.position, ray * along_axis, skip, 0.004) * along_axis;

    Corner sum = Corner(vec4(0.0), vec4(0.0), 0.0, 0u);
    float weights = 0.0;
    for (int i = 0; i < 4; ++i) {
        vec2 nearness = 1.0 - abs(fract(place) - vec2(i & 1, i >> 1));
        float weight = nearness.x * nearness.y / square(0.02 + abs(corners[i].shape.x - depth));
        weights += weight;
        sum = blended(sum, corners[i], weight / weights);
    }
    // No corner lies on the very rim, where the rock turns away from the light.
    float facing = rock_distance_at(eye.position + ray * (depth - 0.04 * along_axis)) / 0.04;
    sum.light.rgb *= saturate((facing + 0.22) / (abs(sum.shape.y) + 0.12));
    sum.shape.x = depth;
    colour = shade_rock(gl_FragCoord.xy, rock_of(sum));
    gl_FragDepth = depth_code(1.0 / depth);
}
