#include "levels/census.hpp"

namespace shadowlight {

void Census::add(const Level& level) {
    tiles += level.tiles.values().size();
    items += level.items.size();
    creatures += level.spawns.size();
    objects += level.objects.size();
    for (const Bay& bay : level.bays) creatures += bay.spawns.size();
}

std::optional<std::string> Census::excess() const {
    const auto words = [](std::size_t count, const char* things, std::size_t limit) {
        return std::to_string(count) + ' ' + things + ", and the limit is " + std::to_string(limit);
    };
    if (tiles > kMostTiles) return words(tiles, "tiles", kMostTiles);
    if (items > kMostThings) return words(items, "items", kMostThings);
    if (creatures > kMostThings) return words(creatures, "creatures", kMostThings);
    if (objects > kMostThings) return words(objects, "objects", kMostThings);
    return std::nullopt;
}

std::optional<std::string> excess_in(const Level& level) {
    Census census;
    census.add(level);
    return census.excess();
}

}  // namespace shadowlight
