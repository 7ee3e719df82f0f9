#pragma once

#include "scene/sound/sound_field.hpp"

namespace shadowlight {

// What fear and failing sanity sound like from inside: breath, heart, whispers, and at last a ringing.
class Nerves {
public:
    explicit Nerves(std::uint64_t seed) : random_(~seed) {}

    // `fright` runs from 0 to 1.
    void play(SoundField& field, int sanity, float fright, float seconds);

private:
    Random random_;
    float until_beat_ = 0.0F;
    float until_breath_ = 0.0F;
    float until_whisper_ = 1.5F;
    float ringing_ = 0.0F;
};

}  // namespace shadowlight
