// Where the fair and reckless bots go, and the cheapest way there.
#pragma once

#include <span>

#include "bots/chart.hpp"

namespace shadowlight {

// A cost, in steps, that goes with a cell. It may be below zero.
struct Fee {
    Cell cell;
    int steps = 0;
};

// For each known cell, the least cost of walking to any one of several goals and paying its penalty.
class RouteMap {
public:
    static constexpr int kNoRoute = 1 << 24;

    struct Request {
        std::span<const Fee> goals;
        std::span<const Fee> hazards;  // paid for stepping there
        bool has_key = false;
        std::optional<Cell> walker;  // the search may stop once it has passed this cell and its neighbours
    };

    // An exit is never walked over, and is stepped on only as a goal.
    void plot(const Chart& chart, const Request& request);

    // With the cell's own hazard.
    int at(Cell cell) const;

private:
    static constexpr int kBarred = -kNoRoute;

    void clear(const Chart& chart, const Request& request);
    void offer(int index, int cost);
    int index_of(Cell cell) const { return (cell.y + 1) * stride_ + cell.x + 1; }

    // A route is plotted on every turn, so these are flat, with a barred rim that saves checking bounds.
    Area area_;
    int stride_ = 0;
    std::vector<int> costs_;
    std::vector<std::uint8_t> hazards_;
    int least_ = 0;
    std::vector<std::vector<int>> waiting_;  // indices by cost, from `least_`
};

}  // namespace shadowlight
