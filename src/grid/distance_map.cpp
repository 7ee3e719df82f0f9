#include "grid/distance_map.hpp"

#include <queue>
#include <tuple>
#include <vector>

namespace shadowlight {
namespace {

struct Lead {
    int distance = 0;
    Cell cell;

    // A total order, so that every standard library's heap breaks ties alike.
    friend bool operator>(const Lead& a, const Lead& b) {
        return std::tie(a.distance, a.cell.y, a.cell.x) > std::tie(b.distance, b.cell.y, b.cell.x);
    }
};

bool allows_step(Metric metric, Cell from, Direction direction, const CellTest& is_passable) {
    const Cell to = from + direction;
    if (!is_passable(to)) return false;
    if (!is_diagonal(direction) || metric.cuts_corners) return true;
    return is_passable({from.x, to.y}) && is_passable({to.x, from.y});
}

}  // namespace

// Dijkstra's method. `cost_of(from)` gives the metric of the steps out of a cell.
template <typename StepCost, typename StepTest>
void DistanceMap::spread(Area window, Cell source, int limit, StepCost cost_of, StepTest allows) {
    if (!window.contains(source)) return;
    corner_ = window.first;
    entries_ = Grid<Entry>(window.width(), window.height());
    entries_[source - corner_].distance = 0;

    std::priority_queue<Lead, std::vector<Lead>, std::greater<>> leads;
    leads.push({0, source});
    while (!leads.empty()) {
        const Lead lead = leads.top();
        leads.pop();
        if (lead.distance > entries_[lead.cell - corner_].distance) continue;  // since reached by a shorter way
        const Metric metric = cost_of(lead.cell);
        for (const Direction direction : kDirections) {
            const int cost = is_diagonal(direction) ? metric.diagonal : metric.straight;
            const Lead next{lead.distance + cost, lead.cell + direction};
            if (cost == 0 || next.distance > limit || !window.contains(next.cell)) continue;
            Entry& entry = entries_[next.cell - corner_];
            if (entry.distance != kUnreached && entry.distance <= next.distance) continue;
            if (!allows(lead.cell, direction)) continue;
            entry = {next.distance, direction};
            leads.push(next);
        }
    }
}

DistanceMap::DistanceMap(Area area, Cell source, Metric metric, const CellTest& is_passable, int reach) {
    spread(
        Area::around(source, reach).clipped_to(area), source, reach * metric.straight, [&](Cell) { return metric; },
        [&](Cell from, Direction direction) { return allows_step(metric, from, direction, is_passable); });
}

DistanceMap::DistanceMap(Area area, Cell source, const StepCost& toll, int reach) {
    const auto cost_of = [&](Cell from) {
        const int cost = toll(from).value_or(1);
        return Metric{.straight = cost, .diagonal = cost};
    };
    spread(Area::around(source, reach).clipped_to(area), source, reach, cost_of,
           [&](Cell from, Direction direction) { return toll(from + direction).has_value(); });
}

std::optional<int> DistanceMap::at(Cell cell) const {
    const int distance = entries_.value_or(cell - corner_, {}).distance;
    return distance == kUnreached ? std::nullopt : std::optional(distance);
}

std::optional<Cell> DistanceMap::toward_source(Cell cell) const {
    if (at(cell).value_or(0) == 0) return std::nullopt;
    return cell - offset_of(entries_[cell - corner_].arrived_by);
}

}  // namespace shadowlight
