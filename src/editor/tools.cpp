#include "editor/tools.hpp"

#include <fmt/format.h>

#include <cstdlib>
#include "editor/validation.hpp"

namespace shadowlight::editor {
namespace {

constexpr auto kTileNames = std::to_array<std::string_view>({"bedrock",
                                                             "rock",
                                                             "floor",
                                                             "ladder",
                                                             "hatch",
                                                             "gate",
                                                             "open gate",
                                                             "obstacle",
                                                             "litter",
                                                             "spikes",
                                                             "chest",
                                                             "open chest",
                                                             "door",
                                                             "open door",
                                                             "sealed door",
                                                             "chasm",
                                                             "belt going north",
                                                             "belt going east",
                                                             "belt going south",
                                                             "belt going west",
                                                             "heap of salvage",
                                                             "switch",
                                                             "thrown switch",
                                                             "generator",
                                                             "running generator",
                                                             "bulkhead",
                                                             "open bulkhead",
                                                             "shutter",
                                                             "open shutter",
                                                             "lift"});
static_assert(kTileNames.size() == static_cast<std::size_t>(levels::Tile::Lift) + 1);

constexpr std::array<std::string_view, levels::kRelicCount> kRelicNames{
    "notebook", "ration", "coin", "figurine", "flowers", "watch", "bag", "vial", "card key", "pendant"};

std::string_view name_of_tile(const rules::Mode& mode, levels::Tile tile) {
    if (mode.descends && tile == levels::Tile::Ladder) return "stair up";
    if (mode.descends && tile == levels::Tile::Hatch) return "stair down";
    if (mode.has_plant() && tile == levels::Tile::Rock) return "wall";
    if (mode.has_plant() && tile == levels::Tile::Obstacle) return "machinery";
    return kTileNames[static_cast<std::size_t>(tile)];
}

std::string tile_brushes_for(const rules::Mode& mode, DraftKind kind, const ui::ModeFeatures& contents) {
    using enum levels::Tile;
    std::string signs{kFloorSign, kWallSign, kStartSign};
    const auto add_if = [&](bool is_of_use, std::initializer_list<levels::Tile> tiles) {
        if (!is_of_use) return;
        for (const levels::Tile tile : tiles) signs += levels::sign_of(tile);
    };
    add_if(kind == DraftKind::Map && !contents.plant, {Bedrock});
    add_if(contents.ladders || contents.stairs, {Ladder});
    add_if(contents.hatches || contents.stairs, {Hatch});
    add_if(contents.gates, {Gate, OpenGate});
    add_if(contents.doors, {Door, OpenDoor, SealedDoor});
    add_if(contents.chests, {Chest});
    add_if(contents.spikes, {Spikes});
    add_if(contents.plant, {Bulkhead, Lift, Generator, Switch, Shutter, Seam});
    add_if(contents.obstacles || contents.plant, {Obstacle});
    add_if(contents.decorations || contents.plant, {Decoration});
    add_if(is_valid_sign(mode, levels::sign_of(Chasm)), {Chasm});
    add_if(contents.plant, {BeltNorth, BeltEast, BeltSouth, BeltWest});
    return signs;
}

}  // namespace

std::vector<Cell> cells_along(Cell from, Cell to) {
    const Cell span{std::abs(to.x - from.x), std::abs(to.y - from.y)};
    const Cell way{to.x < from.x ? -1 : 1, to.y < from.y ? -1 : 1};
    std::vector<Cell> cells{from};
    for (Cell gone; gone != span;) {
        const bool meets_column_first = (2 * gone.x + 1) * span.y < (2 * gone.y + 1) * span.x;
        ++(meets_column_first ? gone.x : gone.y);
        cells.push_back(from + Cell{gone.x * way.x, gone.y * way.y});
    }
    return cells;
}

std::vector<Cell> cells_of_stroke(Tool tool, Cell from, Cell to) {
    if (tool != Tool::Box) return cells_along(from, to);
    const Area box{{std::min(from.x, to.x), std::min(from.y, to.y)}, {std::max(from.x, to.x), std::max(from.y, to.y)}};
    return box.cells_where([](Cell) { return true; });
}

char painted_sign(const Draft& before, Cell cell, const Paint& paint) {
    const char sign = before.signs[cell];
    if (sign == kStartSign && (paint || before.kind == DraftKind::Map)) return sign;
    if (paint) return paint->is_object() && levels::is_open(tile_beneath(sign)) ? sign : paint->sign;
    const char bare = blank_sign_at(before, cell);
    const bool is_in_room_wall = before.kind == DraftKind::Room && bare == kWallSign;
    return is_in_room_wall || sign == kFloorSign || levels::is_rock(tile_beneath(sign)) ? bare : kFloorSign;
}

void paint_cells(Draft& draft, const Draft& before, std::span<const Cell> cells, const Paint& paint) {
    levels::Annotations& annotations = draft.annotations;
    if (paint && paint->is_object()) {
        for (const Cell cell : cells) {
            draft.signs[cell] = painted_sign(before, cell, paint);
            const levels::PlacedObject* const top = object_at(draft, cell);
            if (top == nullptr || top->name != paint->object) annotations.objects.push_back({cell, paint->object});
        }
        return;
    }
    Grid<std::uint8_t> is_painted(draft.signs.width(), draft.signs.height());
    for (const Cell cell : cells) {
        draft.signs[cell] = painted_sign(before, cell, paint);
        is_painted[cell] = 1;
    }
    // The eraser takes objects first, and the ground under them only with another stroke.
    for (const levels::PlacedObject& object : before.annotations.objects)
        if (!paint && is_painted[object.cell] != 0) draft.signs[object.cell] = before.signs[object.cell];
    std::erase_if(annotations.covered, [&](const levels::CoveredSign& below) {
        return is_painted[below.cell] != 0 && draft.signs[below.cell] != before.signs[below.cell];
    });
    if (!paint || levels::tile_of_sign(paint->sign))
        std::erase_if(annotations.objects,
                      [&](const levels::PlacedObject& object) { return is_painted[object.cell] != 0; });
}

void flood_fill(Draft& draft, Cell source, const Paint& paint) {
    if (!draft.signs.contains(source)) return;
    const Draft before = draft;
    Grid<std::uint8_t> is_done(draft.signs.width(), draft.signs.height());
    std::vector<Cell> flooded;
    const auto flood = [&](Cell cell) {
        if (is_done.value_or(cell, 1) != 0 || before.signs[cell] != before.signs[source]) return;
        is_done[cell] = 1;
        flooded.push_back(cell);
    };
    flood(source);
    for (std::size_t next = 0; next < flooded.size(); ++next)  // NOLINT(modernize-loop-convert): it grows
        for (const Direction side : kStraightDirections) flood(flooded[next] + side);
    paint_cells(draft, before, flooded, paint);
}

void move_start(Draft& draft, Cell cell) {
    const std::optional<Cell> start = find_sign(draft, kStartSign);
    if (!draft.signs.contains(cell) || start == cell) return;
    std::vector<levels::CoveredSign>& covered = draft.annotations.covered;
    if (start) {
        const auto top = std::ranges::find(covered.rbegin(), covered.rend(), *start, &levels::CoveredSign::cell);
        draft.signs[*start] = top == covered.rend() ? kFloorSign : top->sign;
        if (top != covered.rend()) covered.erase(std::prev(top.base()));
    }
    std::erase_if(covered, [&](const levels::CoveredSign& below) { return below.cell == cell; });
    draft.signs[cell] = kStartSign;
}

const ui::ModeOption& mode_option_for(const ui::MenuModel& menu_model, const Draft& draft) {
    const auto takes_rooms = [](const ui::ModeOption& option) {
        return is_valid_sign(option.difficulties.front().rules, levels::sign_of(levels::Tile::Bulkhead));
    };
    const ui::ModeOption& named = menu_model.option_of(draft.details.mode);
    if (draft.kind == DraftKind::Map || takes_rooms(named)) return named;
    const auto found = std::ranges::find_if(menu_model.modes, takes_rooms);
    return found == menu_model.modes.end() ? named : *found;
}

const rules::Mode& rules_for(const ui::MenuModel& menu_model, const Draft& draft) {
    return menu_model.option_of(ui::default_game(mode_option_for(menu_model, draft))).rules;
}

std::vector<Brush> brushes_for(const rules::Mode& mode, DraftKind kind) {
    const ui::ModeFeatures contents = ui::features_of(mode);
    std::string signs = tile_brushes_for(mode, kind, contents);
    if (contents.batteries) signs += levels::sign_of(levels::Item{.kind = levels::ItemKind::Battery});
    if (contents.keys || contents.gates) signs += levels::sign_of(levels::Item{.kind = levels::ItemKind::Key});
    for (int relic = 0; contents.relics && relic < levels::kRelicCount; ++relic)
        signs +=
            levels::sign_of(levels::Item{.kind = levels::ItemKind::Relic, .relic = static_cast<levels::Relic>(relic)});
    for (const rules::GearKind& gear : mode.gear) signs += gear.sign;
    for (const rules::CreatureKind& creature : mode.creatures)
        if (levels::is_sign(creature.sign) && signs.find(creature.sign) == std::string::npos) signs += creature.sign;
    std::vector<Brush> brushes(signs.begin(), signs.end());
    if (kind == DraftKind::Room) return brushes;
    for (const rules::ObjectKind& object : mode.objects) brushes.emplace_back(object.name);
    return brushes;
}

std::string name_of_brush(const rules::Mode& mode, const Brush& brush) {
    if (brush.is_object()) return brush.object;
    const char sign = brush.sign;
    if (sign == kStartSign) return "start";
    if (const std::optional<levels::Tile> tile = levels::tile_of_sign(sign))
        return std::string(name_of_tile(mode, *tile));
    if (const std::optional<int> gear = mode.gear_with_sign(sign)) return mode.gear[*gear].name;
    if (const std::optional<levels::Item> item = levels::item_of_sign(sign, {});
        item && item->kind != levels::ItemKind::Gear) {
        if (item->kind == levels::ItemKind::Relic)
            return std::string(kRelicNames[static_cast<std::size_t>(item->relic)]);
        return item->kind == levels::ItemKind::Key ? "key" : "battery";
    }
    const std::optional<int> kind = mode.creature_with_sign(sign);
    return kind ? mode.creatures[*kind].name : fmt::format("sign {}", sign);
}

}  // namespace shadowlight::editor
