#pragma once

#include "bots/appraisal.hpp"
#include "bots/route_map.hpp"

namespace shadowlight {

// Decides where a bot is going on one level. It forages while the supplies not yet found are worth the walk, and then
// makes for the ladder.
class Pathfinder {
public:
    struct Outlook {
        const Mode& mode;
        const Observation& observation;
        const Chart& chart;
        const Appraisal& appraisal;
        std::span<const Fee> hazards;
    };

    // A step to the neighbour with the least cost is a step along the best way.
    const RouteMap& plot(const Outlook& outlook);

private:
    bool forage(const Outlook& outlook);
    bool leave(const Outlook& outlook);
    bool explore(const Outlook& outlook, bool into_corners);
    void add_items(const Outlook& outlook, const std::function<int(Cell, int)>& fee);
    bool plot_to_goals(const Outlook& outlook);

    bool is_foraging_ = true;
    std::optional<Cell> downwind_;  // where the draught last pointed
    std::vector<Fee> goals_;
    RouteMap routes_;
};

// The neighbour of `from` that is cheapest, straight steps first. Nothing if none leads anywhere.
std::optional<Direction> best_step(const RouteMap& routes, Cell from);

}  // namespace shadowlight
