#include "depth.glsl"
#include "gbuffer.glsl"

uniform sampler2D drawn;
uniform sampler2D albedos;
uniform sampler2D normals;
uniform sampler2D motions;

vec3 smooth_normal_at(ivec2 pixel) { return unpacked_normal(texelFetch(normals, pixel, 0).zw); }
// In pixels, back to the last frame.
vec2 motion_at(ivec2 pixel) { return texelFetch(motions, pixel, 0).xy; }
float kind_at(ivec2 pixel) { return texelFetch(motions, pixel, 0).z; }
float mirror_at(ivec2 pixel) { return texelFetch(motions, pixel, 0).w; }
vec3 point_at(ivec2 pixel, float depth) { return eye.position + ray_of_sample(vec2(pixel) + 0.5) * depth; }

Texel read_texel(ivec2 pixel) {
    vec4 own = texelFetch(drawn, pixel, 0);
    vec4 albedo = texelFetch(albedos, pixel, 0);
    return Texel(own.rgb, own.a, albedo.rgb, albedo.a, unpacked_normal(texelFetch(normals, pixel, 0).xy), smooth_normal_at(pixel),
                 kind_at(pixel), mirror_at(pixel));
}
