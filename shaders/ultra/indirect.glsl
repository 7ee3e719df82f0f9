// Reads what indirect.frag draws, without taking light from across a silhouette.
#include "../light.glsl"

uniform sampler2D indirect;

const int kIndirectPixels = 3;  // between its texels: as in src/render/ultra/ultra_targets.cpp

struct Indirect {
    vec4 bounce;  // and the openness
    vec3 mist;
    float weight;
};

void add_indirect(inout Indirect sum, ivec2 texel, float depth) {
    texel = clamp(texel, ivec2(0), textureSize(indirect, 0) - 1);
    vec4 mist = texelFetch(haze_map, texel, 0);
    float weight = 1.0 / (1.0 + square(square(12.0 * (mist.a - depth) / min(mist.a, depth))));
    sum = Indirect(sum.bounce + weight * texelFetch(indirect, texel, 0), sum.mist + weight * mist.rgb, sum.weight + weight);
}

Indirect mean_of(Indirect sum) { return Indirect(sum.bounce / sum.weight, sum.mist / sum.weight, 1.0); }

// For a pixel of the view.
Indirect indirect_at(ivec2 pixel, float depth) {
    vec2 place = (vec2(pixel) / float(kIndirectPixels) + 0.5) / vec2(textureSize(indirect, 0));
    vec4 mist = textureLod(haze_map, place, 0.0);
    if (abs(mist.a - depth) < 0.02 * depth) return Indirect(textureLod(indirect, place, 0.0), mist.rgb, 1.0);

    Indirect sum = Indirect(vec4(0.0), vec3(0.0), 0.0);
    for (int i = 0; i < 4; ++i) add_indirect(sum, pixel / kIndirectPixels + ivec2(i & 1, i >> 1), depth);
    return mean_of(sum);
}
