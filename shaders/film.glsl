// From linear light to a pixel.
#include "frame.glsl"

vec3 developed(vec3 light) {
    vec3 mapped = light * (light + 0.108) / (light * (light + 0.325) + 0.0833);
    return sqrt(mapped);
}

// Alpha carries the logarithm of depth, from which the edges to smooth are found.
vec4 pixel_of(vec3 light, float nearness, float noise) {
    vec3 colour = developed(light) + (noise - 0.5) * (1.6 / 255.0);
    return vec4(colour, 0.5 + 0.125 * rough_log2(nearness));
}

// The same in one word: alpha, red, green and blue, from the highest byte down.
uint packed_pixel_of(vec3 light, float nearness, float noise) {
    ivec3 bytes = ivec3(developed(light) * 254.6 + (1.6 * noise - 0.3));  // which never reaches 256
    int alpha = clamp((floatBitsToInt(nearness) >> 18) - (123 << 5), 0, 255);
    return uint(alpha << 24 | bytes.r << 16 | bytes.g << 8 | bytes.b);
}
