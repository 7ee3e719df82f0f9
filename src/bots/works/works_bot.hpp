#pragma once

#include <deque>

#include "bots/bot.hpp"
#include "bots/works/goals.hpp"
#include "bots/works/tactics.hpp"

namespace shadowlight::bots {

// Plays a plant: salvages wire for fuses, starts the generators that are most on its way, and takes the lift.
class WorksBot : public Bot {
public:
    explicit WorksBot(rules::Mode mode, WorksPolicy policy = {}) : mode_(std::move(mode)), policy_(policy) {}

    Commands decide(const Observation& observation) override;

private:
    // All that is forgotten on leaving a level.
    struct Memory {
        explicit Memory(const Observation& arrival)
            : level_number(arrival.status.level_number),
              known_plant(arrival),
              route(known_plant),
              turns_in_room(known_plant.rooms().size()) {}

        int level_number;
        KnownPlant known_plant;
        RoomRoute route;
        std::vector<int> turns_in_room;
        std::deque<Cell> trail;  // the latest cells that it has left, or waited on
    };

    // All that is forgotten when the world moves on.
    struct TurnState {
        int turn = -1;
        std::vector<SeenCreature> foes;
        bool has_looked = false;
        bool has_acted = false;
    };

    bool should_look_around(const Observation& observation, const Memory& memory) const;
    Commands act(const Observation& observation, Memory& memory) const;

    rules::Mode mode_;
    WorksPolicy policy_;
    std::optional<Memory> memory_;
    TurnState turn_state_;
    int next_glance_ = 0;  // the turn
};

}  // namespace shadowlight::bots
