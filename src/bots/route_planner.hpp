// Where the fair and reckless bots go, and the cheapest way there.
#pragma once

#include <span>

#include "bots/cost_model.hpp"
#include "bots/known_map.hpp"

namespace shadowlight::bots {

// A cost, in steps, that goes with a cell. It may be below zero.
struct CellCost {
    Cell cell;
    int steps = 0;
};

// For each known cell, the least cost of walking to any one of several goals and paying its penalty.
class RouteMap {
public:
    static constexpr int kNoRoute = 1 << 24;

    struct Request {
        std::span<const CellCost> goals;
        std::span<const CellCost> hazards;  // paid for stepping there
        bool has_key = false;
        std::optional<Cell> walker;  // the search may stop once it has passed this cell and its neighbours
    };

    // An exit is never walked over, and is stepped on only as a goal.
    void compute(const KnownMap& known_map, const Request& request);

    // With the cell's own hazard.
    int at(Cell cell) const;

private:
    static constexpr int kBlocked = -kNoRoute;

    void clear(const KnownMap& known_map, const Request& request);
    void relax(int index, int cost);
    int index_of(Cell cell) const { return (cell.y + 1) * stride_ + cell.x + 1; }

    // A route is plotted on every turn, so these are flat, with a barred rim that saves checking bounds.
    Area area_;
    int stride_ = 0;
    std::vector<int> costs_;
    std::vector<std::uint8_t> hazards_;
    int least_ = 0;
    std::vector<std::vector<int>> buckets_;  // indices by cost, from `least_`
};

// Decides where a bot is going on one level. It forages while the supplies not yet found are worth the walk, and then
// makes for the ladder.
class RoutePlanner {
public:
    struct Inputs {
        const rules::Mode& mode;
        const Observation& observation;
        const KnownMap& known_map;
        const CostModel& cost_model;
        std::span<const CellCost> hazards;
    };

    // A step to the neighbour with the least cost is a step along the best way.
    const RouteMap& plan_route(const Inputs& inputs);

private:
    bool forage(const Inputs& inputs);
    bool leave(const Inputs& inputs);
    bool explore(const Inputs& inputs, bool into_corners);
    void add_items(const Inputs& inputs, const std::function<int(Cell, int)>& penalty);
    bool plan_to_goals(const Inputs& inputs);

    bool is_foraging_ = true;
    std::optional<Cell> downwind_;  // where the draught last pointed
    std::vector<CellCost> goals_;
    RouteMap routes_;
};

// The neighbour of `from` that is cheapest, straight steps first. Nothing if none leads anywhere.
std::optional<Direction> best_step(const RouteMap& routes, Cell from);

}  // namespace shadowlight::bots
