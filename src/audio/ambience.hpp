#pragma once

#include <vector>

#include "audio/sound_field.hpp"
#include "rules/player/perception.hpp"

namespace shadowlight::audio {

// The cave's own noises, each from a place in it: drips, far noises, the draught that leads to the ladder,
// and the breath of a chasm.
class Ambience {
public:
    // Both must outlive it.
    Ambience(const rules::World& world, const Acoustics& acoustics);

    void play(SoundField& field, float seconds);
    // To be called when the player or the rock may have moved.
    void refresh();

private:
    void play_drips(SoundField& field, float seconds);
    void play_far_noise(SoundField& field);
    void play_draught(SoundField& field) const;
    void play_chasm(SoundField& field) const;

    const rules::World& world_;
    const Acoustics& acoustics_;
    Random random_;
    double clock_ = 0.0;
    float until_far_noise_;
    std::optional<rules::Draught> draught_;
    std::optional<Cell> chasm_;  // the nearest
};

// The loops of all that is running or burning. They follow from the world, not from events, so a loaded game has them.
class MachineSounds {
public:
    // Both must outlive it.
    MachineSounds(const rules::World& world, const Acoustics& acoustics);

    void play(SoundField& field, float seconds);
    // To be called when the player or the power may have moved.
    void refresh();

private:
    struct RunningGenerator {
        Cell cell;
        float seconds_run = 0.0F;
    };

    void play_generators(SoundField& field, float seconds);
    void play_lamps(SoundField& field) const;
    void play_flares(SoundField& field) const;
    int source_at(Cell cell) const { return 1 + cell.y * world_.level().tiles.width() + cell.x; }

    const rules::World& world_;
    const Acoustics& acoustics_;
    std::vector<RunningGenerator> generators_;  // nearest first
    std::optional<Cell> belt_;                  // the nearest that runs
    std::optional<Cell> lift_;                  // if it has its power
};

// What fear and failing sanity sound like from inside: breath, heart, whispers, and at last a ringing.
class FearSounds {
public:
    explicit FearSounds(std::uint64_t seed) : random_(~seed) {}

    // `fright` runs from 0 to 1.
    void play(SoundField& field, int sanity, float fright, float seconds);

private:
    Random random_;
    float until_beat_ = 0.0F;
    float until_breath_ = 0.0F;
    float until_whisper_ = 1.5F;
    float ringing_ = 0.0F;
};

}  // namespace shadowlight::audio
