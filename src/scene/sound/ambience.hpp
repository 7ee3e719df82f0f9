#pragma once

#include "scene/sound/sound_field.hpp"

namespace shadowlight {

// The cave's own noises, each from a place in it: drips, far stirrings, and the draught that blows from the ladder.
class Ambience {
public:
    // Both must outlive it.
    Ambience(const World& world, const Acoustics& acoustics);

    void play(SoundField& field, float seconds);

private:
    void drip(SoundField& field, float seconds);
    void stir(SoundField& field);
    void blow(SoundField& field);

    const World& world_;
    const Acoustics& acoustics_;
    Random random_;
    double clock_ = 0.0;
    float until_stirring_;
    int mapped_level_ = 0;
    DistanceMap from_ladder_;
};

}  // namespace shadowlight
