#include "rules/creatures/path_cache.hpp"

#include "levels/paths.hpp"

namespace shadowlight::rules {

const DistanceMap& PathCache::distances(Cell goal, Cell from, Travel travel) {
    Entry& entry = entry_for(goal, travel);
    const int least = steps_between(from, goal);
    // Each try reaches half as far again, so that all of them together cost about twice the last.
    while (!entry.map.at(from) && least <= max_path_ && entry.reach < max_path_) {
        entry.reach = std::min(std::max(entry.reach, least) * 3 / 2 + 1, max_path_);
        entry.map = travel == Travel::Tunnel ? levels::tunnel_distances(*level_, goal, entry.reach)
                                             : levels::walk_distances(*level_, goal, entry.reach);
    }
    return entry.map;
}

void PathCache::on_rock_dug(Cell cell) {
    const int walking_weight = levels::is_open(level_->tile_at(cell)) ? 1 : 0;
    for (Entry& entry : entries_)
        entry.map.lower_weight(
            cell, entry.travel == Travel::Tunnel ? levels::tunnel_weight(*level_, cell).value_or(0) : walking_weight);
}

PathCache::Entry& PathCache::entry_for(Cell goal, Travel travel) {
    for (Entry& entry : entries_)
        if (entry.goal == goal && entry.travel == travel) return entry;
    return entries_.emplace_back(Entry{.goal = goal, .travel = travel});
}

}  // namespace shadowlight::rules
