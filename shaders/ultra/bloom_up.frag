#version 330 core
// Spreads one size of the bloom over the next larger, to which it is added.

uniform sampler2D drawn;
out vec4 spread;

const float kFalloff = 0.8;  // from each size to the next wider

void main() {
    spread = vec4(0.0);
    for (int i = 0; i < 4; ++i) {
        vec2 place = 0.5 * gl_FragCoord.xy + vec2(i & 1, i >> 1) - 0.5;
        spread += 0.25 * kFalloff * textureLod(drawn, place / vec2(textureSize(drawn, 0)), 0.0);
    }
}
