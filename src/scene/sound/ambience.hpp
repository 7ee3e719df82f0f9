#pragma once

#include "rules/perception.hpp"
#include "scene/sound/sound_field.hpp"

namespace shadowlight {

// The cave's own noises, each from a place in it: drips, far stirrings, the draught that leads to the ladder,
// and the breath of a chasm.
class Ambience {
public:
    // Both must outlive it.
    Ambience(const World& world, const Acoustics& acoustics);

    void play(SoundField& field, float seconds);
    // To be called when the player or the rock may have moved.
    void feel_draught();

private:
    void drip(SoundField& field, float seconds);
    void stir(SoundField& field);
    void blow(SoundField& field) const;
    void breathe(SoundField& field) const;

    const World& world_;
    const Acoustics& acoustics_;
    Random random_;
    double clock_ = 0.0;
    float until_stirring_;
    std::optional<Draught> draught_;
    std::optional<Cell> chasm_;  // the nearest
};

}  // namespace shadowlight
