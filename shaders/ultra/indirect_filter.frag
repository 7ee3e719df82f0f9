#version 330 core
// The mean of a block of three by three, which between them have all of indirect.frag's samples.
#define FRAME_IS_HANDED_ON
#include "indirect.glsl"

layout(location = 0) out vec4 bounce_and_openness;
layout(location = 1) out vec4 mist_and_depth;

void main() {
    ivec2 texel = ivec2(gl_FragCoord.xy);
    float depth = texelFetch(haze_map, texel, 0).a;
    Indirect sum = Indirect(vec4(0.0), vec3(0.0), 0.0);
    for (int i = 0; i < 9; ++i) add_indirect(sum, texel + ivec2(i % 3, i / 3) - 1, depth);
    Indirect mean = mean_of(sum);
    bounce_and_openness = mean.bounce;
    mist_and_depth = vec4(mean.mist, depth);
}
