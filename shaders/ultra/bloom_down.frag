#version 330 core
// Shrinks the light that blooms. Alpha is the root of all the light, for adaptation.frag.
#include "../maths.glsl"

uniform sampler2D drawn;
out vec4 shrunk;

#ifdef FROM_PICTURE
const float kShrinking = 4.0;

// Only what is near white blooms, and no glint by more than its share.
vec4 source_of(vec4 texel) {
    float light = luminance(texel.rgb);
    return vec4(texel.rgb * (light / (0.35 + light) / (1.0 + 0.15 * light)), sqrt(min(light, 1.0)));
}
#else
const float kShrinking = 2.0;

vec4 source_of(vec4 texel) { return texel; }
#endif

void main() {
    shrunk = vec4(0.0);
    for (int i = 0; i < 4; ++i) {
        vec2 place = gl_FragCoord.xy * kShrinking + 2.0 * vec2(i & 1, i >> 1) - 1.0;
        shrunk += 0.25 * source_of(textureLod(drawn, place / vec2(textureSize(drawn, 0)), 0.0));
    }
}
