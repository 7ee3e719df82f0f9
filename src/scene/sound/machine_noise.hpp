#pragma once

#include <vector>

#include "scene/sound/sound_field.hpp"

namespace shadowlight {

// The loops of all that is running or burning. They follow from the world, not from events, so a loaded game has them.
class MachineNoise {
public:
    // Both must outlive it.
    MachineNoise(const World& world, const Acoustics& acoustics);

    void play(SoundField& field, float seconds);
    // To be called when the player or the power may have moved.
    void survey();

private:
    struct Engine {
        Cell cell;
        float seconds_run = 0.0F;
    };

    void run_generators(SoundField& field, float seconds);
    void hum_lamps(SoundField& field) const;
    void burn_flares(SoundField& field) const;
    int source_at(Cell cell) const { return 1 + cell.y * world_.level().tiles.width() + cell.x; }

    const World& world_;
    const Acoustics& acoustics_;
    std::vector<Engine> generators_;  // nearest first
    std::optional<Cell> belt_;        // the nearest that runs
    std::optional<Cell> lift_;        // if it has its power
};

}  // namespace shadowlight
