// The bot for the endless mode, and its goals in a chamber.
#pragma once

#include "bots/chart.hpp"
#include "grid/distance_map.hpp"

namespace shadowlight {

// Where to go next in a chamber: for gear that is worth the walk, then for the key, the chest and the door.
class Errand {
public:
    void update(const Observation& observation);

    // `costs` are from the player, in steps. Nothing if there is nowhere to go.
    std::optional<Cell> goal(const Mode& mode, const Status& status, const Chart& chart, const DistanceMap& costs,
                             bool fetches_gear);

private:
    std::optional<Cell> next_stop(const Status& status, const Chart& chart, const DistanceMap& costs) const;

    std::vector<Cell> chests_;
    std::optional<Cell> door_;
    std::optional<Cell> open_door_;  // on a drawn map it need not be the same one
    std::optional<Cell> beyond_door_;
    std::optional<Cell> fetching_;
};

}  // namespace shadowlight
