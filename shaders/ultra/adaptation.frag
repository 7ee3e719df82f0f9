#version 330 core
// One texel: what the eye multiplies the picture by. The scene's exposure foresees the beam on bare rock; this answers
// what is really in view, such as a lamp, a pale prop or a void.
#define FRAME_IS_HANDED_ON
#include "history.glsl"

uniform sampler2D drawn;       // the smallest size of the bloom
uniform sampler2D adaptation;  // the last frame's, or 0
out vec4 adapted;

const int kMeterTaps = 32;
const float kRestingLevel = 0.18;  // the root of the light at which the eye changes nothing
const float kLeastGain = 0.65;
const float kMostGain = 1.2;
const float kSecondsToDazzle = 0.4;
const float kSecondsToRecover = 2.0;

void main() {
    float level = 0.0;
    for (int i = 0; i < kMeterTaps; ++i) level += textureLod(drawn, 0.5 + 0.4 * disc_point(i, kMeterTaps, vec2(1.0, 0.0)), 0.0).a;
    level /= float(kMeterTaps) * brightness;  // it must not undo the player's setting

    // Where the lamp is the only light, the eye never opens further than the rules allow.
    float wanted = clamp(sqrt(kRestingLevel / max(level, 1e-3)), kLeastGain, mix(kMostGain, 1.0, lamp_alone));
    float last = texelFetch(adaptation, ivec2(0), 0).r;
    float seconds = (wanted < last ? kSecondsToDazzle : kSecondsToRecover) * mix(4.0, 1.0, flicker);
    adapted = vec4(last > 0.0 ? mix(wanted, last, exp(-frame_seconds / seconds)) : wanted);
}
