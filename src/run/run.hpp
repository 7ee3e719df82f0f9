#pragma once

#include "files/save_file.hpp"
#include "rules/step.hpp"

namespace shadowlight {

// One game in progress, and its recording. Every front end plays through it, so that all of them play the same game.
class Run {
public:
    // A world is a run that has only just begun.
    Run(World world);
    explicit Run(Snapshot snapshot);

    Events apply(const Command& command);

    const World& world() const { return world_; }
    bool is_over() const { return world_.over.has_value(); }

    // From the very start of the game, however often it has been saved and loaded since.
    Replay replay() const;
    Snapshot snapshot() const { return {world_, replay(), hints_}; }
    // Those that the player had been taught when the game was loaded.
    const std::vector<std::string>& hints() const { return hints_; }

private:
    World world_;
    Replay replay_;
    std::vector<std::string> hints_;
};

}  // namespace shadowlight
