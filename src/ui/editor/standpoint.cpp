#include "ui/editor/standpoint.hpp"

#include "rules/start.hpp"
#include "rules/stocking.hpp"
#include "ui/editor/marks.hpp"

namespace shadowlight {
namespace {

constexpr std::uint64_t kDraftSeed = 1;
constexpr int kStepsBack = 3;
constexpr int kPreviewBlock = 64;  // a part that moves only by whole blocks seldom has its rock shaped anew
constexpr int kPreviewReach = 24;

bool can_stand_at(const Draft& draft, Cell cell) {
    return is_open(tile_of(draft, cell)) && kCreatureSigns.find(draft.signs[cell]) == std::string_view::npos;
}

std::optional<Standpoint> standpoint_behind(const Draft& draft, Cell cursor, Direction facing) {
    std::optional<Standpoint> furthest;
    for (int steps = 1; steps <= kStepsBack; ++steps) {
        const Cell cell = cursor - offset_of(facing) * steps;
        if (is_opaque(tile_of(draft, cell))) break;
        if (can_stand_at(draft, cell)) furthest = {cell, facing};
    }
    return furthest;
}

Level playable_part(const Draft& draft, const Mode& mode, Area area, Standpoint start) {
    Level level = level_of(draft, area);
    const auto is_strange = [&](char sign) { return !has_meaning_in(mode, sign); };
    std::erase_if(level.spawns, [&](const Spawn& spawn) { return is_strange(spawn.sign); });
    std::erase_if(level.items, [&](const Item& item) { return is_strange(sign_of(item)); });
    for (Tile& tile : level.tiles.values())
        if (tile >= Tile::Chasm && is_strange(sign_of(tile))) tile = Tile::Floor;
    std::erase_if(level.objects, [&](const PlacedObject& object) { return !object_named(mode, object.name); });
    level.start = start.cell - area.first;
    if (!is_open(level.tiles[level.start])) level.tiles[level.start] = Tile::Floor;  // an item had covered it
    level.heading = heading_of(start.facing);
    return level;
}

}  // namespace

std::optional<Standpoint> standpoint_on(const Draft& draft, Cell cursor, Direction wanted) {
    if (const std::optional<Standpoint> behind = standpoint_behind(draft, cursor, wanted)) return behind;
    if (can_stand_at(draft, cursor)) return Standpoint{cursor, wanted};
    for (const int eighths : {2, -2, 4, 1, -1, 3, -3})
        if (const std::optional<Standpoint> aside = standpoint_behind(draft, cursor, rotated(wanted, eighths)))
            return aside;
    return std::nullopt;
}

World preview_world(const Draft& draft, const Mode& mode, Standpoint eye) {
    const Cell block{eye.cell.x / kPreviewBlock * kPreviewBlock, eye.cell.y / kPreviewBlock * kPreviewBlock};
    const Area part = Area{block, block + Cell{kPreviewBlock, kPreviewBlock}}.shrunk(-kPreviewReach);
    Mode unstocked = mode;
    unstocked.stocking = {};
    return start_world(unstocked, kDraftSeed, playable_part(draft, mode, part.clipped_to(draft.signs.area()), eye),
                       {.light = Light::High});
}

std::optional<Standpoint> trial_start(const Draft& draft, Cell cursor, Direction wanted) {
    return can_stand_at(draft, cursor) ? Standpoint{cursor, wanted} : standpoint_on(draft, cursor, wanted);
}

World trial_world(const Draft& draft, const Mode& mode, Standpoint start) {
    return start_world(mode, kDraftSeed, playable_part(draft, mode, draft.signs.area(), start));
}

}  // namespace shadowlight
