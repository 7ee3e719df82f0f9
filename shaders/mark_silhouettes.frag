#version 330 core
// Marks each cell of the lattice whose corners do not lie on one surface, with how far its rays may skip.
#include "frame.glsl"

uniform sampler2D lattice_shape;
uniform float cell_pixels;
out float mark;

void main() {
    ivec2 cell = ivec2(gl_FragCoord.xy);
    vec3 points[4];
    vec3 normals[4];
    float least = kFar;
    float most = 0.0;
    for (int i = 0; i < 4; ++i) {
        ivec2 corner = cell + ivec2(i & 1, i >> 1);
        vec4 shape = texelFetch(lattice_shape, corner, 0);
        float depth = 1.0 / shape.w;
        points[i] = ray_through(eye, ndc_of_pixel(vec2(corner) * cell_pixels)) * depth;
        normals[i] = normalize(shape.xyz);
        least = min(least, depth);
        most = max(most, depth);
    }
    float off_plane = 0.0;
    for (int i = 0; i < 4; ++i) off_plane = max(off_plane, abs(dot(normals[i], points[3 - i] - points[i])));

    float width = least * eye.pixel * cell_pixels;
    bool parted = most - least > 0.05 + 4.0 * width && (off_plane > 0.02 + 2.0 * width || most - least > 22.0 * width);
    float nearest = least * length(ray_through(eye, ndc_of_pixel(gl_FragCoord.xy * cell_pixels)));
    mark = parted && least < 0.75 * kFar ? max(0.95 * nearest - 0.06, kNear) : 0.0;
}
