// The G-buffer's depths.
#include "../frame.glsl"

uniform sampler2D depths;

// Along the eye's axis.
float depth_at(ivec2 pixel) {
    float code = texelFetch(depths, clamp(pixel, ivec2(0), ivec2(view_size) - 1), 0).r;
    return 1.0 / nearness_of(code < kHandDepthRange ? code / kHandDepthRange : code);
}
