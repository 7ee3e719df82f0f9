#pragma once

#include "scene/sound/sound_field.hpp"

namespace shadowlight {

// One of a creature's calls, from wherever it is, at the pitch that is its own.
Cue call_of(const World& world, const Creature& creature, Sound call);

// Whether it is near enough that it might be heard, and is not lost behind a crowd of nearer ones.
bool is_in_earshot(const World& world, const Creature& creature);

// What creatures sound like between turns: each breathes without cease, and calls out now and then.
// While they are frozen they make no sound.
class CreatureVoices {
public:
    // The world must outlive it.
    explicit CreatureVoices(const World& world) : world_(world), random_(Random::stream(world.seed, 0)) {}

    void play(SoundField& field, float seconds);

private:
    const World& world_;
    Random random_;
    std::map<CreatureId, float> until_call_;
};

}  // namespace shadowlight
