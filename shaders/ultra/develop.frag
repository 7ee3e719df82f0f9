#version 330 core
// From the frames' light, with its bloom, to the pixels of the view.
#define FRAME_IS_HANDED_ON
#include "../film.glsl"

uniform sampler2D view;
uniform sampler2D drawn;  // the bloom, at a quarter of the size
uniform sampler2D adaptation;
out vec4 colour;

const float kBloom = 0.06;
const float kSharpening = 0.55;

// Gives back the crispness that the mean of many frames loses. It is bounded, so that an edge gets no halo.
vec3 sharpened(vec2 pixel) {
    vec3 light = texelFetch(view, ivec2(pixel), 0).rgb;
    float around = luminance(textureLod(view, (pixel + 0.5) / view_size, 0.0).rgb + textureLod(view, (pixel - 0.5) / view_size, 0.0).rgb);
    return light * (1.0 + kSharpening * clamp(1.0 - 0.5 * around / (luminance(light) + 1e-5), -0.3, 0.3));
}

void main() {
    vec3 light = sharpened(gl_FragCoord.xy);
    vec3 bloom = textureLod(drawn, 0.25 * gl_FragCoord.xy / vec2(textureSize(drawn, 0)), 0.0).rgb;
    // Past a lone beam's rim the dark stays black.
    bloom *= mix(1.0, saturate(300.0 * luminance(light)), lamp_alone);
    colour = pixel_of((light + kBloom * bloom) * texelFetch(adaptation, ivec2(0), 0).r, 1.0, dither(gl_FragCoord.xy));
}
