#include "scene/sound/nerves.hpp"

#include "scene/easing.hpp"
#include "scene/madness.hpp"
#include "scene/sound/glide.hpp"

namespace shadowlight {
namespace {

// How something grows, from when it sets in to when sanity is gone.
struct Growth {
    float at_first;
    float at_worst;

    float at(float share) const { return std::lerp(at_first, at_worst, share); }
};

constexpr Growth kBeatSeconds{0.95F, 0.46F};
constexpr Growth kBeatGain{0.3F, 1.0F};
constexpr Growth kBreathSeconds{2.6F, 1.3F};
constexpr Growth kBreathGain{0.4F, 1.0F};
constexpr Growth kWhisperSeconds{13.0F, 3.5F};
constexpr Growth kWhisperGain{0.5F, 1.0F};
constexpr float kPantsAboveFright = 0.45F;
constexpr float kRingingLag = 1.0F;

float madness_past(int threshold, int sanity) {
    return share_between(static_cast<float>(sanity), static_cast<float>(threshold), 0.0F);
}

}  // namespace

void Nerves::play(SoundField& field, int sanity, float fright, float seconds) {
    if (fright > kPantsAboveFright && runs_out(until_breath_, seconds)) {
        const float share = share_between(fright, kPantsAboveFright, 1.0F);
        until_breath_ = kBreathSeconds.at(share);
        field.start({.sound = sounds::kPant, .gain = kBreathGain.at(share)});
    }
    if (sanity < kHeartPoundsBelow && runs_out(until_beat_, seconds)) {
        const float share = madness_past(kHeartPoundsBelow, sanity);
        until_beat_ = kBeatSeconds.at(share);
        field.start({.sound = sounds::kHeartbeat, .gain = kBeatGain.at(share)});
    }
    if (sanity < kWhispersBelow && runs_out(until_whisper_, seconds)) {
        const float share = madness_past(kWhispersBelow, sanity);
        until_whisper_ = kWhisperSeconds.at(share) * any_between(random_, 0.7F, 1.3F);
        field.start(
            {.sound = sounds::kWhisper, .bearing = any_between(random_, 0.0F, 360.0F), .gain = kWhisperGain.at(share)});
    }
    ringing_ = eased(ringing_, madness_past(kFalseShadowsBelow, sanity), kRingingLag, seconds);
    field.sustain({.sound = sounds::kRinging, .gain = ringing_});
}

}  // namespace shadowlight
