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

DistanceMap::DistanceMap(Area area, Cell source, Metric metric, const CellTest& is_passable, int reach) {
    const Area window = Area::around(source, reach).clipped_to(area);
    if (!window.contains(source)) return;
    corner_ = window.first;
    entries_ = Grid<Entry>(window.width(), window.height());
    entries_[source - corner_].distance = 0;

    const int limit = reach * metric.straight;
    std::priority_queue<Lead, std::vector<Lead>, std::greater<>> leads;
    leads.push({0, source});
    while (!leads.empty()) {
        const Lead lead = leads.top();
        leads.pop();
        if (lead.distance > entries_[lead.cell - corner_].distance) continue;  // since reached by a shorter way
        for (const Direction direction : kDirections) {
            const int cost = is_diagonal(direction) ? metric.diagonal : metric.straight;
            const Lead next{lead.distance + cost, lead.cell + direction};
            if (cost == 0 || next.distance > limit || !window.contains(next.cell)) continue;
            Entry& entry = entries_[next.cell - corner_];
            if (entry.distance != kUnreached && entry.distance <= next.distance) continue;
            if (!allows_step(metric, lead.cell, direction, is_passable)) continue;
            entry = {next.distance, direction};
            leads.push(next);
        }
    }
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
