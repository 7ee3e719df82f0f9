// A model's material, for each pixel.
#define BETWEEN_STAGES in
#define FLAT_BETWEEN_STAGES flat in
#include "shading.glsl"
#include "dissolving.glsl"

uniform sampler2D model_colour;  // these two are MaterialMaps, in src/content/models/material_maps.hpp
uniform sampler2D model_finish;

Surface model_surface() {
    vec4 colour = texture(model_colour, uv);
    vec4 finish = texture(model_finish, uv);
    vec2 tilt = 2.0 * finish.xy - 1.0;
    vec3 normal = smooth_normal * (1.0 - 0.6 * dot(tilt, tilt)) + tangent.xyz * tilt.x + cross(smooth_normal, tangent.xyz) * (tangent.w * tilt.y);

    vec3 own = colour.rgb * colour.rgb * paint.rgb;
    float grey = luminance(own);
    float blood = saturate(4.0 * (paint.a * (1.0 + 2.0 * (tilt.x + tilt.y)) - 0.3));
    own = mix(mix(own, grey * dyeing.rgb, dyeing.a), kBlood * (0.4 * grey + 0.03), blood);
    return Surface(kReflectance * own, normalize(gl_FrontFacing ? normal : -normal), mix(finish.z, 0.25, blood), colour.a, finish.w,
                   saturate(9.0 * colour.g - 0.3));
}
