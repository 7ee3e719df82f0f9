#include "terminal/screens/text_map.hpp"

#include <fmt/format.h>

#include "input/steering.hpp"
#include "rules/lamplight.hpp"
#include "terminal/screens/map_letters.hpp"
#include "ui/prospects.hpp"

namespace shadowlight {
namespace {

constexpr int kFarthestNoiseMark = 6;  // in tiles: the mark tells the way and how near, and not the place

int first_in_window(int player, int level_side, int window_side, bool is_centred) {
    const int centred = player - window_side / 2;
    if (is_centred) return centred;
    return level_side <= window_side ? (level_side - window_side) / 2
                                     : std::clamp(centred, 0, level_side - window_side);
}

// The map while it is being drawn.
class LetterMap {
public:
    LetterMap(const World& world, const Perception& perception, const Area& area)
        : world_(world),
          area_(area),
          visibility_(area.width(), area.height()),
          print_(area.height(), PrintLine(area.width())) {
        if (world.mode.senses.remembers)
            area.for_each_cell([&](Cell cell) {
                if (world.floor().remembered.value_or(cell, 0) != 0) reveal(cell, Visibility::Remembered);
            });
        const Lamplight lamplight(world);
        for (const Cell cell : perception.seen)
            reveal(cell, lamplight.falls_on(cell) ? Visibility::Lamplit : Visibility::Seen);
        for (const Cell cell : perception.lit) reveal(cell, Visibility::Lit);
    }

    void put(Cell cell, Letter letter) {
        if (area_.contains(cell)) print_[cell.y - area_.first.y][cell.x - area_.first.x] = letter;
    }

    void put_if_known(Cell cell, Letter letter) {
        if (visibility_at(cell) != Visibility::Unknown) put(cell, letter);
    }

    // Whether a mark there would hide nothing but plain floor, plain rock or the dark.
    bool is_plain(Cell cell) const {
        const Tile tile = world_.level().tile_at(cell);
        return visibility_at(cell) == Visibility::Unknown || tile == Tile::Floor || is_rock(tile);
    }

    Visibility visibility_at(Cell cell) const { return visibility_.value_or(cell - area_.first, Visibility::Unknown); }
    const Print& print() const { return print_; }

private:
    void reveal(Cell cell, Visibility visibility) {
        if (!area_.contains(cell)) return;
        visibility_[cell - area_.first] = visibility;
        put(cell, letter_of_tile(world_, cell, visibility));
    }

    const World& world_;
    Area area_;
    Grid<Visibility> visibility_;
    Print print_;
};

void mark_senses(LetterMap& map, const World& world, const Perception& perception) {
    const Player& player = world.player;
    const Direction heading = nearest_direction(static_cast<float>(player.heading));
    const Cell ahead = player.cell + heading;
    if (world.level().tile_at(ahead) == Tile::Floor) map.put_if_known(ahead, letter_of_heading(heading));
    for (const Noise& noise : perception.noises) {
        const Cell mark =
            player.cell + offset_of(noise.direction) * std::clamp(noise.distance / 2, 2, kFarthestNoiseMark);
        if (map.is_plain(mark)) map.put(mark, kNoiseLetter);
    }
}

void mark_fire(LetterMap& map, const World& world) {
    for (const Creature& creature : world.floor().creatures)
        for (const Cell cell : line_of_fire(world, creature))
            if (!is_furniture(world.level().tile_at(cell)))
                map.put_if_known(cell, letter_of_line_of_fire(creature.course));
    for (const Flare& flare : world.floor().flares) map.put_if_known(flare.cell, kFlareLetter);
}

// The middle of the player's room, if all of that can be shown, so that the map keeps still while they are in it.
Cell focus_of_window(const World& world, int columns, int rows) {
    const Bay* const room = room_of_player(world);
    if (room == nullptr || room->with_walls().width() > columns || room->with_walls().height() > rows)
        return world.player.cell;
    return room->area.first + Cell{room->area.width() / 2, room->area.height() / 2};
}

void mark_objects(LetterMap& map, const World& world) {
    const std::vector<LyingObject>& objects = world.floor().objects;
    for (const LyingObject& lying : objects) {
        if (map.visibility_at(lying.cell) == Visibility::Unknown) continue;
        const bool is_in_pile = std::ranges::count(objects, lying.cell, &LyingObject::cell) > 1;
        map.put(lying.cell, letter_of_object(world.kind_of(lying.object), is_in_pile));
    }
}

}  // namespace

Area map_window(const World& world, int columns, int rows) {
    const Area level = world.level().tiles.area();
    const bool is_centred = !world.mode.senses.remembers;
    const Cell focus = focus_of_window(world, columns, rows);
    const Cell first{first_in_window(focus.x, level.width(), columns, is_centred),
                     first_in_window(focus.y, level.height(), rows, is_centred)};
    return {first, first + Cell{columns - 1, rows - 1}};
}

Print print_map(const World& world, const Perception& perception, const Area& area) {
    LetterMap map(world, perception, area);
    mark_senses(map, world, perception);
    for (const Item& item : world.level().items) map.put_if_known(item.cell, letter_of_item(item));
    mark_objects(map, world);
    mark_fire(map, world);
    for (const Creature& creature : perception.creatures)
        map.put(creature.cell, letter_of_creature(world.mode, creature));
    map.put(world.player.cell, kPlayerLetter);
    return map.print();
}

Print with_rulers(const Print& map, const Area& area) {
    std::string tens(kRulerColumns, ' ');
    std::string units = tens;
    for (int x = area.first.x; x <= area.last.x; ++x) {
        tens.resize(std::max(tens.size(), units.size()), ' ');
        if (x >= 0 && x % 10 == 0) tens += std::to_string(x);
        units += x < 0 ? ' ' : static_cast<char>('0' + x % 10);
    }
    Print ruled{fitted(line_of(tens), kRulerColumns + area.width()), line_of(units)};
    for (int y = area.first.y; y <= area.last.y; ++y) {
        ruled.push_back(line_of(fmt::format("{:>{}} ", y < 0 ? "" : std::to_string(y), kRulerColumns - 1)));
        extend(ruled.back(), map[y - area.first.y]);
    }
    return ruled;
}

}  // namespace shadowlight
