#include "ui/editor/marks.hpp"

#include <fmt/format.h>

#include "levels/census.hpp"
#include "levels/reach.hpp"
#include "levels/room_template.hpp"
#include "rules/stocking.hpp"

namespace shadowlight {
namespace {

constexpr const char* kOfAnotherMode = "Something belongs to another mode.";

bool is_worth_reaching(Tile tile) {
    using enum Tile;
    constexpr std::array kGoals{Ladder, Door, OpenDoor, Chest, Seam, Switch, ThrownSwitch, Generator, Lift};
    return std::ranges::count(kGoals, tile) > 0;
}

bool is_way_out(Tile tile) {
    return tile == Tile::Ladder || tile == Tile::Door || tile == Tile::OpenDoor || tile == Tile::Lift;
}

bool belongs_in_wall(Tile tile) {
    return is_door(tile) || is_bulkhead(tile) || tile == Tile::Gate || tile == Tile::Shutter;
}

// A gate, a shutter or a bulkhead joins two stretches of ground. An exit needs ground only before it.
bool sits_in_wall(const Level& level, Cell cell) {
    const auto is_wall = [&](Direction side) { return is_rock(level.tile_at(cell + side)); };
    const auto is_ground = [&](Direction side) {
        const Tile tile = level.tile_at(cell + side);
        return is_open(tile) || tile == Tile::Seam || tile == Tile::Shutter;
    };
    return std::ranges::any_of(kStraightDirections, [&](Direction way) {
        return is_wall(rotated(way, 2)) && is_wall(rotated(way, -2)) && is_ground(way) &&
               (is_door(level.tiles[cell]) || is_ground(rotated(way, 4)));
    });
}

std::string words_for(RoomFlaw::Cause cause) {
    using enum RoomFlaw::Cause;
    switch (cause) {
        case WrongSize: return fmt::format("A room must be {0} by {0} tiles.", kRoomSide);
        case GapInWall: return "The outer wall has a gap.";
        case MisplacedDoor: return "A bulkhead will not line up with the next room. Put it in a notch.";
        case NoDoor: return "It has no door. Put a bulkhead in a notch of the wall.";
        case Misfit: return "Something has no place in a room.";
        case CutOff: break;
    }
    return "Something cannot be reached from the first door.";
}

class DraftMarker {
public:
    DraftMarker(const Draft& draft, const Mode& mode)
        : draft_(draft), mode_(mode), level_(level_of(draft)), start_(find_sign(draft, kYouSign)) {
        marks_.unreachable = marks_.ringed = Grid<std::uint8_t>(draft.signs.width(), draft.signs.height());
    }

    DraftMarks finish() && {
        mark_strange_signs();
        mark_strange_annotations();
        if (const std::optional<std::string> excess = excess_in(level_)) add("It has " + *excess + ".", {}, true);
        draft_.kind == DraftKind::Room ? mark_room() : mark_map();
        std::ranges::stable_sort(marks_.list, std::greater(), &DraftMark::is_fatal);
        return std::move(marks_);
    }

private:
    template <typename Test>
    std::vector<Cell> tiles_where(Test test) const {
        return level_.tiles.area().cells_where([&](Cell cell) { return test(level_.tiles[cell]); });
    }

    void add(const std::string& words, std::optional<Cell> cell, bool is_fatal = false) {
        auto mark = std::ranges::find(marks_.list, words, &DraftMark::words);
        if (mark == marks_.list.end()) mark = marks_.list.insert(mark, {words, {}, is_fatal});
        if (!cell || marks_.ringed[*cell] != 0) return;
        mark->cells.push_back(*cell);
        marks_.ringed[*cell] = 1;
    }

    void mark_strange_signs() {
        std::string strange;
        for (char sign = '!'; sign <= '~'; ++sign)
            if (!has_meaning_in(mode_, sign) && find_sign(draft_, sign)) strange += sign;
        if (strange.empty()) return;
        draft_.signs.for_each_cell([&](Cell cell) {
            if (strange.find(draft_.signs[cell]) != std::string::npos) add(kOfAnotherMode, cell, true);
        });
    }

    void mark_strange_annotations() {
        for (const CoveredSign& below : draft_.annotations.covered)
            if (!has_meaning_in(mode_, below.sign)) add(kOfAnotherMode, below.cell, true);
        for (const PlacedObject& object : level_.objects)
            if (!object_named(mode_, object.name)) add(kOfAnotherMode, object.cell, true);
    }

    void mark_room() {
        for (const RoomFlaw& flaw : flaws_in_room({.level = level_, .has_start = start_.has_value()})) {
            const bool is_of_whole = flaw.cause == RoomFlaw::Cause::WrongSize || flaw.cause == RoomFlaw::Cause::NoDoor;
            add(words_for(flaw.cause), is_of_whole ? std::nullopt : std::optional(flaw.cell), true);
        }
        const std::vector<Cell> doors = tiles_where(is_bulkhead);
        if (!doors.empty()) mark_what_is_cut_off(doors.front(), {.leaps = true, .has_power = true});
    }

    void mark_map() {
        for (const Cell cell : tiles_where(belongs_in_wall))
            if (!sits_in_wall(level_, cell))
                add("A door does not line up. It needs wall at each side, and ground to pass over.", cell);
        if (!mode_.descends && std::ranges::none_of(level_.tiles.values(), is_way_out))
            add("It has no way out, so it cannot be won.", {});
        if (!start_) return add("It has no start.", {}, true);

        const auto has = [&](char sign) { return find_sign(draft_, sign).has_value(); };
        const auto gives_power = [](Tile tile) { return tile >= Tile::Switch && tile <= Tile::RunningGenerator; };
        mark_what_is_cut_off(*start_, {.leaps = mode_.moves.leaps,
                                       .opens_locks = has(sign_of(Item{.kind = ItemKind::Key})),
                                       .has_power = std::ranges::any_of(level_.tiles.values(), gives_power),
                                       .cuts_corners = true});
    }

    void mark_what_is_cut_off(Cell source, Mobility mobility) {
        const Grid<std::uint8_t> reach = reach_from(level_, source, mobility);
        const std::string words = "Something cannot be reached.";
        const auto check = [&](Cell cell) {
            if (marks_.ringed[cell] == 0 && !is_within_reach(level_, reach, cell)) add(words, cell);
        };
        for (const Cell cell : tiles_where(is_worth_reaching)) check(cell);
        for (const Item& item : level_.items) check(item.cell);
        for (const PlacedObject& object : level_.objects) check(object.cell);

        std::optional<Cell> first;
        level_.tiles.for_each_cell([&](Cell cell) {
            if (!is_open(level_.tiles[cell]) || reach[cell] != 0 || marks_.ringed[cell] != 0) return;
            marks_.unreachable[cell] = 1;
            if (!first) first = cell;
        });
        if (first) marks_.list.push_back({"The ground that is hatched in red cannot be reached.", {*first}});
    }

    const Draft& draft_;
    const Mode& mode_;
    Level level_;
    std::optional<Cell> start_;
    DraftMarks marks_;
};

}  // namespace

const DraftMark* DraftMarks::at(Cell cell) const {
    if (ringed.value_or(cell, 0) == 0) return unreachable.value_or(cell, 0) != 0 ? &list.back() : nullptr;
    return &*std::ranges::find_if(list,
                                  [&](const DraftMark& mark) { return std::ranges::count(mark.cells, cell) > 0; });
}

DraftMarks marks_of(const Draft& draft, const Mode& mode) { return DraftMarker(draft, mode).finish(); }

bool has_meaning_in(const Mode& mode, char sign) {
    if (const std::optional<Tile> tile = tile_of_sign(sign))
        return *tile == Tile::Chasm ? mode.moves.leaps : !is_of_plant(*tile) || mode.has_plant();
    if (const std::optional<Item> item = item_of_sign(sign, {}))
        return item->kind != ItemKind::Gear || mode.gear_signed(sign).has_value();
    return sign == kYouSign || mode.creature_signed(sign).has_value();
}

}  // namespace shadowlight
