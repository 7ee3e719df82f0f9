#include "levels/annotations.hpp"

#include <algorithm>
#include <utility>

#include "levels/bays.hpp"
#include "levels/signs.hpp"

namespace shadowlight {
namespace {

std::vector<CoveredSign> covered_signs(const Level& level, bool with_start) {
    const char floor = sign_of(Tile::Floor);
    Grid<char> topmost(level.tiles.width(), level.tiles.height(), floor);
    std::vector<CoveredSign> covered;
    for_each_sign(level, with_start, [&](Cell cell, char sign) {
        if (const char below = std::exchange(topmost[cell], sign); below != floor) covered.push_back({cell, below});
    });
    return covered;
}

Grid<std::uint8_t> hardness_of_rock(const Level& level) {
    Grid<std::uint8_t> hardness(level.hardness.width(), level.hardness.height(), kPlainRock);
    hardness.for_each_cell([&](Cell cell) {
        if (level.tiles[cell] == Tile::Rock) hardness[cell] = level.hardness[cell];
    });
    const bool is_plain = std::ranges::all_of(hardness.values(), [](int value) { return value == kPlainRock; });
    return is_plain ? Grid<std::uint8_t>() : hardness;
}

// One for each plant room that the walls give, unless they already say all that there is to say of it.
std::vector<BayLabel> labels_of_bays(const Level& level) {
    if (level.bays.empty()) return {};
    const std::vector<Bay> found = find_bays(level);
    std::vector<BayLabel> labels;
    for (int index = 0; index < std::ssize(found); ++index) {
        Cell cell = found[index].area.first;
        const auto is_its_own = [&] { return !parts_bays(level.tiles[cell]) && bay_at(found, cell) == index; };
        while (cell.x < found[index].area.last.x && !is_its_own()) ++cell.x;
        const std::optional<int> own = bay_at(level, cell);
        if (!own) continue;
        const Bay& bay = level.bays[*own];
        if (!bay.title.empty() || bay.role != found[index].role) labels.push_back({cell, bay.role, bay.title});
    }
    return labels;
}

void label_bays(Level& level, const std::vector<BayLabel>& labels) {
    level.bays = find_bays(level);
    if (level.bays.size() > kMostBays) return;  // no game will take it
    for (const BayLabel& label : labels) {
        const std::optional<int> bay = bay_at(level, label.cell);
        if (!bay) continue;
        level.bays[*bay].role = label.role;
        level.bays[*bay].title = label.title;
    }
}

void uncover(Level& level, const std::vector<CoveredSign>& covered) {
    std::vector<Item> items;
    std::vector<Spawn> spawns;
    for (const CoveredSign& below : covered) {
        if (const std::optional<Tile> tile = tile_of_sign(below.sign)) {
            level.tiles[below.cell] = *tile;
        } else if (const std::optional<Item> item = item_of_sign(below.sign, below.cell)) {
            items.push_back(*item);
        } else {
            spawns.push_back({below.cell, below.sign});
        }
    }
    level.items.insert(level.items.begin(), items.begin(), items.end());
    level.spawns.insert(level.spawns.begin(), spawns.begin(), spawns.end());
}

template <typename Thing>
std::vector<Thing> things_within(const std::vector<Thing>& things, Area area) {
    std::vector<Thing> kept;
    for (const Thing& thing : things)
        if (area.contains(thing.cell)) kept.emplace_back(thing).cell = thing.cell - area.first;
    return kept;
}

}  // namespace

Annotations annotations_of(const Level& level, bool with_start) {
    return {.covered = covered_signs(level, with_start),
            .objects = level.objects,
            .rooms = level.rooms,
            .bay_labels = labels_of_bays(level),
            .hardness = hardness_of_rock(level),
            .is_stocked = level.is_stocked};
}

void annotate(Level& level, Annotations annotations) {
    uncover(level, annotations.covered);
    level.objects = std::move(annotations.objects);
    level.rooms = std::move(annotations.rooms);
    level.hardness = std::move(annotations.hardness);
    level.is_stocked = annotations.is_stocked;
    if (!annotations.bay_labels.empty()) label_bays(level, annotations.bay_labels);
}

Annotations cropped(const Annotations& annotations, Area area) {
    Annotations part{.covered = things_within(annotations.covered, area),
                     .objects = things_within(annotations.objects, area),
                     .bay_labels = things_within(annotations.bay_labels, area),
                     .is_stocked = annotations.is_stocked};
    for (const Area room : annotations.rooms)
        if (const Area kept = room.clipped_to(area); !kept.is_empty())
            part.rooms.push_back({kept.first - area.first, kept.last - area.first});
    if (annotations.hardness.values().empty()) return part;
    part.hardness = Grid<std::uint8_t>(area.width(), area.height());
    area.for_each_cell(
        [&](Cell cell) { part.hardness[cell - area.first] = annotations.hardness.value_or(cell, kPlainRock); });
    return part;
}

}  // namespace shadowlight
