// From linear light to a pixel.
#include "frame.glsl"

vec3 tone_mapped(vec3 light) {
    vec3 mapped = light * (light + 0.108) / (light * (light + 0.325) + 0.0833);
    return sqrt(mapped);
}

// Alpha carries depth, from which the edges to smooth are found. It has 32 steps for each halving, from 16 tiles down:
// a float's bits pass for its logarithm.
int alpha_of(float nearness) { return clamp((floatBitsToInt(nearness) - floatBitsToInt(1.0 / 16.0)) >> 18, 0, 255); }

vec4 pixel_of(vec3 light, float nearness, float noise) {
    return vec4(tone_mapped(light) + (noise - 0.5) * (1.6 / 255.0), float(alpha_of(nearness)) * (1.0 / 255.0));
}

// The same in one word: alpha, red, green and blue, from the highest byte down.
uint packed_pixel_of(vec3 light, float nearness, float noise) {
    ivec3 bytes = ivec3(tone_mapped(light) * 254.6 + (1.6 * noise - 0.3));  // which never reaches 256
    return uint(alpha_of(nearness) << 24 | bytes.r << 16 | bytes.g << 8 | bytes.b);
}
