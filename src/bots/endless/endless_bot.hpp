// The bot for the endless mode, and its goals in a chamber.
#pragma once

#include "bots/bot.hpp"
#include "bots/endless/threat_map.hpp"
#include "bots/known_map.hpp"
#include "grid/distance_map.hpp"

namespace shadowlight::bots {

// Where to go next in a chamber: for gear that is worth the walk, then for the key, the chest and the door.
class ChamberGoals {
public:
    void update(const Observation& observation);

    // `costs` are from the player, in steps. Nothing if there is nowhere to go.
    std::optional<Cell> goal(const rules::Mode& mode, const Status& status, const KnownMap& known_map,
                             const DistanceMap& costs, bool fetches_gear);

private:
    std::optional<Cell> next_stop(const Status& status, const KnownMap& known_map, const DistanceMap& costs) const;

    std::vector<Cell> chests_;
    std::optional<Cell> door_;
    std::optional<Cell> open_door_;  // on a drawn map it need not be the same one
    std::optional<Cell> beyond_door_;
    std::optional<Cell> fetching_;
};

// Each can be taken away, to show what it is worth.
struct EndlessPolicy {
    bool evades = true;
    bool times_spikes = true;
    bool fetches_gear = true;
    bool shoots = true;
    bool uses_high = true;
    bool uses_dark = true;
    bool always_high = false;  // the light is always on high
};

inline constexpr EndlessPolicy kRecklessEndlessPolicy{.evades = false, .times_spikes = false, .always_high = true};

// Plays chambers: it goes for the key, the chest and the door, and keeps out of reach on the way.
class EndlessBot : public Bot {
public:
    explicit EndlessBot(rules::Mode mode, EndlessPolicy policy = {}) : mode_(std::move(mode)), policy_(policy) {}

    Commands decide(const Observation& observation) override;

private:
    // All that is forgotten on leaving a level.
    struct Memory {
        int level_number = 0;
        int arrived_on = 0;  // the turn
        KnownMap known_map;
        ChamberGoals goals;
        ThreatMap threats;
    };

    struct Choice {
        std::optional<Direction> step;
        rules::Light light = rules::Light::Low;
        int cost = 0;
    };

    DistanceMap costs_from(Cell source, const Memory& memory) const;
    Choice best_choice(const Status& status, const Memory& memory, std::optional<Cell> goal) const;
    std::optional<int> cost_of_light(const Status& status, rules::Light light) const;
    Commands act(const Status& status, Memory& memory) const;

    rules::Mode mode_;
    EndlessPolicy policy_;
    std::optional<Memory> memory_;
    int looked_on_ = -1;  // the turn
};

}  // namespace shadowlight::bots
