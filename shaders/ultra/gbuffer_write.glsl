#include "gbuffer.glsl"

layout(location = 0) out vec4 own_light_out;
layout(location = 1) out vec4 albedo_out;
layout(location = 2) out vec4 normals_out;
layout(location = 3) out vec4 motion_out;

// `last_projected` is where the last frame showed the same point.
void write(Texel texel, vec4 last_projected) {
    vec2 motion = place_on_screen(last_projected) * view_size - gl_FragCoord.xy - jitter;
    own_light_out = vec4(texel.own_light, texel.beam_share);
    albedo_out = vec4(texel.albedo, texel.gloss);
    normals_out = vec4(packed_normal(texel.normal), packed_normal(texel.smooth_normal));
    motion_out = vec4(clamp(motion, -view_size, view_size), texel.kind, texel.mirror);
}
