#pragma once

#include <deque>

#include "bots/bot.hpp"
#include "bots/works/gambits.hpp"
#include "bots/works/itinerary.hpp"

namespace shadowlight {

// Plays a plant: salvages wire for fuses, starts the generators that are most on its way, and takes the lift.
class FitterBot : public Bot {
public:
    explicit FitterBot(Mode mode, FitterHabits habits = {}) : mode_(std::move(mode)), habits_(habits) {}

    Commands decide(const Observation& observation) override;

private:
    // All that is forgotten on leaving a level.
    struct Memory {
        explicit Memory(const Observation& arrival)
            : level_number(arrival.status.level_number),
              notes(arrival),
              itinerary(notes),
              turns_in_room(notes.rooms().size()) {}

        int level_number;
        PlantNotes notes;
        Itinerary itinerary;
        std::vector<int> turns_in_room;
        std::deque<Cell> trail;  // the latest cells that it has left, or waited on
    };

    // All that is forgotten when the world moves on.
    struct Moment {
        int turn = -1;
        std::vector<SeenCreature> foes;
        bool has_looked = false;
        bool has_acted = false;
    };

    bool should_look_round(const Observation& observation, const Memory& memory) const;
    Commands act(const Observation& observation, Memory& memory) const;

    Mode mode_;
    FitterHabits habits_;
    std::optional<Memory> memory_;
    Moment moment_;
    int next_glance_ = 0;  // the turn
};

}  // namespace shadowlight
