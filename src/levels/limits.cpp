#include "levels/limits.hpp"

namespace shadowlight::levels {

void LevelTotals::add(const Level& level) {
    tiles += level.tiles.values().size();
    items += level.items.size();
    creatures += level.spawns.size();
    objects += level.objects.size();
    for (const PlantRoom& plant_room : level.plant_rooms) creatures += plant_room.spawns.size();
}

std::optional<std::string> LevelTotals::exceeded_limit() const {
    const auto words = [](std::size_t count, const char* things, std::size_t limit) {
        return std::to_string(count) + ' ' + things + ", and the limit is " + std::to_string(limit);
    };
    if (tiles > kMaxTiles) return words(tiles, "tiles", kMaxTiles);
    if (items > kMaxEntities) return words(items, "items", kMaxEntities);
    if (creatures > kMaxEntities) return words(creatures, "creatures", kMaxEntities);
    if (objects > kMaxEntities) return words(objects, "objects", kMaxEntities);
    return std::nullopt;
}

std::optional<std::string> exceeded_limit_in(const Level& level) {
    LevelTotals totals;
    totals.add(level);
    return totals.exceeded_limit();
}

}  // namespace shadowlight::levels
