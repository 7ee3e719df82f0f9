#include "rules/wayfinder.hpp"

#include "levels/paths.hpp"

namespace shadowlight {

const DistanceMap& Wayfinder::distances(Cell goal, Cell from, Travel travel) {
    Chart& chart = chart_for(goal, travel);
    const int least = steps_between(from, goal);
    // Each try reaches half as far again, so that all of them together cost about twice the last.
    while (!chart.map.at(from) && least <= longest_path_ && chart.reach < longest_path_) {
        chart.reach = std::min(std::max(chart.reach, least) * 3 / 2 + 1, longest_path_);
        chart.map = travel == Travel::Tunnel ? tunnel_distances(*level_, goal, chart.reach)
                                             : walk_distances(*level_, goal, chart.reach);
    }
    return chart.map;
}

void Wayfinder::note_digging(Cell cell) {
    const int walking_toll = is_open(level_->tile_at(cell)) ? 1 : 0;
    for (Chart& chart : charts_)
        chart.map.lower_toll(cell,
                             chart.travel == Travel::Tunnel ? tunnel_toll(*level_, cell).value_or(0) : walking_toll);
}

Wayfinder::Chart& Wayfinder::chart_for(Cell goal, Travel travel) {
    for (Chart& chart : charts_)
        if (chart.goal == goal && chart.travel == travel) return chart;
    return charts_.emplace_back(Chart{.goal = goal, .travel = travel});
}

}  // namespace shadowlight
