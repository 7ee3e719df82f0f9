#include "terminal/screens/text_map.hpp"

#include <fmt/format.h>

#include <map>
#include <set>

#include "content/words/words.hpp"
#include "input/steering.hpp"
#include "rules/light/sight.hpp"
#include "terminal/screens/map_glyphs.hpp"
#include "ui/interactions.hpp"
#include "ui/map/room_map.hpp"

namespace shadowlight::terminal {
namespace {

constexpr int kFarthestNoiseMark = 6;  // in tiles: the mark tells the way and how near, and not the place

int first_in_window(int player, int level_side, int window_side, bool is_centred) {
    const int centred = player - window_side / 2;
    if (is_centred) return centred;
    return level_side <= window_side ? (level_side - window_side) / 2
                                     : std::clamp(centred, 0, level_side - window_side);
}

// The map while it is being drawn.
class GlyphMap {
public:
    GlyphMap(const rules::World& world, const rules::Perception& perception, const Area& area)
        : world_(world),
          area_(area),
          visibility_(area.width(), area.height()),
          block_(area.height(), TextLine(area.width())) {
        if (world.mode.senses.remembers)
            area.for_each_cell([&](Cell cell) {
                if (world.floor().remembered.value_or(cell, 0) != 0) reveal(cell, Visibility::Remembered);
            });
        const rules::Lamplight lamplight(world);
        for (const Cell cell : perception.seen)
            reveal(cell, lamplight.illuminates(cell) ? Visibility::Lamplit : Visibility::Seen);
        const rules::Beam beam = rules::beam_of(world);
        const bool has_core = world.mode.beam.core > 0 && world.player.light == rules::Light::High;
        for (const Cell cell : perception.lit) {
            const rules::Exposure exposure = beam.exposure_at(rules::fine_middle_of(cell - world.player.cell));
            reveal(cell, has_core && exposure == rules::Exposure::Core ? Visibility::InCore : Visibility::Lit);
        }
    }

    void put(Cell cell, TextGlyph glyph) {
        if (area_.contains(cell)) block_[cell.y - area_.first.y][cell.x - area_.first.x] = glyph;
    }

    void put_if_known(Cell cell, TextGlyph glyph) {
        if (visibility_at(cell) != Visibility::Unknown) put(cell, glyph);
    }

    // Whether a mark there would hide nothing but plain floor, plain rock or the dark.
    bool is_plain(Cell cell) const {
        const levels::Tile tile = world_.level().tile_at(cell);
        return visibility_at(cell) == Visibility::Unknown || tile == levels::Tile::Floor || levels::is_rock(tile);
    }

    Visibility visibility_at(Cell cell) const { return visibility_.value_or(cell - area_.first, Visibility::Unknown); }
    const TextBlock& block() const { return block_; }

private:
    void reveal(Cell cell, Visibility visibility) {
        if (!area_.contains(cell)) return;
        visibility_[cell - area_.first] = visibility;
        put(cell, glyph_of_tile(world_, cell, visibility));
    }

    const rules::World& world_;
    Area area_;
    Grid<Visibility> visibility_;
    TextBlock block_;
};

void mark_senses(GlyphMap& map, const rules::World& world, const rules::Perception& perception) {
    const rules::Player& player = world.player;
    const Direction heading = input::nearest_direction(static_cast<float>(player.heading));
    const Cell ahead = player.cell + heading;
    if (world.level().tile_at(ahead) == levels::Tile::Floor) map.put_if_known(ahead, glyph_of_heading(heading));
    for (const rules::Noise& noise : perception.noises) {
        const Cell mark =
            player.cell + offset_of(noise.direction) * std::clamp(noise.distance / 2, 2, kFarthestNoiseMark);
        if (map.is_plain(mark)) map.put(mark, kNoiseGlyph);
    }
}

void mark_fire(GlyphMap& map, const rules::World& world) {
    for (const rules::Creature& creature : world.floor().creatures)
        for (const Cell cell : ui::line_of_fire(world, creature))
            if (!levels::is_furniture(world.level().tile_at(cell)))
                map.put_if_known(cell, glyph_of_line_of_fire(creature.course));
    for (const rules::Flare& flare : world.floor().flares) map.put_if_known(flare.cell, kFlareGlyph);
}

// The middle of the player's room, if all of that can be shown, so that the map keeps still while they are in it.
Cell focus_of_window(const rules::World& world, int columns, int rows) {
    const levels::PlantRoom* const room = ui::room_of_player(world);
    if (room == nullptr || room->with_walls().width() > columns || room->with_walls().height() > rows)
        return world.player.cell;
    return room->area.first + Cell{room->area.width() / 2, room->area.height() / 2};
}

// Any other item hides a supply, and several such are drawn as a pile, in the colour of the top one.
void mark_items(GlyphMap& map, const rules::World& world) {
    for (const rules::GroundItem& lying : world.floor().items)
        if (world.kind_of(lying.item).is_supply())
            map.put_if_known(lying.cell, glyph_of_item(world.kind_of(lying.item)));
    std::set<std::pair<int, int>> covered;
    for (const rules::GroundItem& lying : world.floor().items) {
        if (world.kind_of(lying.item).is_supply()) continue;
        TextGlyph glyph = glyph_of_item(world.kind_of(lying.item));
        if (!covered.emplace(lying.cell.x, lying.cell.y).second) glyph.character = rules::kPileSymbol;
        map.put_if_known(lying.cell, glyph);
    }
}

constexpr Cell kRoomPitch{3, 2};  // columns and rows
constexpr int kMostRoomsAcross = 8;

// In the order of PlantRoomRole. A room that has not been entered has the small letter.
constexpr std::array<TextGlyph, 4> kRoomGlyphs{
    {{U'S', {GlyphHue::Green}}, {U'P', {GlyphHue::Cyan}}, {U'E', {GlyphHue::Red}}, {U'R', {GlyphHue::White}}}};
constexpr TextGlyph kStoppedGlyph{U'&', {.hue = GlyphHue::Yellow, .bold = true}};
constexpr TextGlyph kRunningGlyph{U'!', {.hue = GlyphHue::Yellow, .bold = true, .reversed = true}};
constexpr TextGlyph kPoweredGlyph{U'*', {.hue = GlyphHue::Yellow, .bold = true}};

TextGlyph glyph_of_room(levels::PlantRoomRole role, bool entered) {
    TextGlyph glyph = kRoomGlyphs[static_cast<std::size_t>(role)];
    glyph.style.bold = entered;
    if (!entered) glyph.character += U'a' - U'A';
    return glyph;
}

std::optional<TextGlyph> glyph_of_power(const ui::MappedRoom& room) {
    if (room.generators != ui::GeneratorState::None)
        return room.generators == ui::GeneratorState::Running ? kRunningGlyph : kStoppedGlyph;
    return room.powered ? std::optional(kPoweredGlyph) : std::nullopt;
}

// Rooms that begin on one row or column share a lane. Where a drawn map has too many lanes, some are merged.
std::map<int, int> lanes_along(const ui::RoomMap& plan, int Cell::*axis) {
    std::map<int, int> lanes;
    for (const ui::MappedRoom& room : plan.rooms) lanes[room.area.first.*axis] = 0;
    int rank = 0;
    for (auto& [start, lane] : lanes)
        lane = rank++ * kMostRoomsAcross / std::max(static_cast<int>(lanes.size()), kMostRoomsAcross);
    return lanes;
}

// Between the first glyphs of its two rooms. If they are not in line, there is only a slanting stroke.
void print_door(TextBlock& block, Cell from, Cell to, GlyphStyle style) {
    const Area between{{std::min(from.x, to.x), std::min(from.y, to.y)},
                       {std::max(from.x, to.x), std::max(from.y, to.y)}};
    if (from.x == to.x || from.y == to.y)
        return between.for_each_cell([&](Cell cell) { block[cell.y][cell.x] = {from.y == to.y ? U'-' : U'|', style}; });
    const bool falls = (from.x < to.x) == (from.y < to.y);
    block[falls ? between.last.y - 1 : between.first.y + 1][between.last.x - 1] = {falls ? U'\\' : U'/', style};
}

}  // namespace

Area map_window(const rules::World& world, int columns, int rows) {
    const Area level = world.level().tiles.area();
    const bool is_centred = !world.mode.senses.remembers;
    const Cell focus = focus_of_window(world, columns, rows);
    const Cell first{first_in_window(focus.x, level.width(), columns, is_centred),
                     first_in_window(focus.y, level.height(), rows, is_centred)};
    return {first, first + Cell{columns - 1, rows - 1}};
}

TextBlock print_map(const rules::World& world, const rules::Perception& perception, const Area& area) {
    GlyphMap map(world, perception, area);
    mark_senses(map, world, perception);
    mark_items(map, world);
    mark_fire(map, world);
    for (const rules::Creature& creature : perception.creatures)
        map.put(creature.cell, glyph_of_creature(world.mode, creature));
    map.put(world.player.cell, kPlayerGlyph);
    return map.block();
}

TextBlock with_rulers(const TextBlock& map, const Area& area) {
    std::string tens(kRulerColumns, ' ');
    std::string units = tens;
    for (int x = area.first.x; x <= area.last.x; ++x) {
        tens.resize(std::max(tens.size(), units.size()), ' ');
        if (x >= 0 && x % 10 == 0) tens += std::to_string(x);
        units += x < 0 ? ' ' : static_cast<char>('0' + x % 10);
    }
    TextBlock ruled{fitted(line_of(tens), kRulerColumns + area.width()), line_of(units)};
    for (int y = area.first.y; y <= area.last.y; ++y) {
        ruled.push_back(line_of(fmt::format("{:>{}} ", y < 0 ? "" : std::to_string(y), kRulerColumns - 1)));
        extend(ruled.back(), map[y - area.first.y]);
    }
    return ruled;
}

TextBlock print_plan(const rules::World& world) {
    const ui::RoomMap plan = ui::map_rooms(world.level());
    const std::map<int, int> columns = lanes_along(plan, &Cell::x);
    const std::map<int, int> rows = lanes_along(plan, &Cell::y);
    std::vector<Cell> places;
    places.reserve(plan.rooms.size());
    for (const ui::MappedRoom& room : plan.rooms)
        places.push_back({columns.at(room.area.first.x) * kRoomPitch.x, rows.at(room.area.first.y) * kRoomPitch.y});
    TextBlock block(kPlanRows, TextLine(kPlanColumns));
    const auto put = [&](Cell place, TextGlyph glyph) { block[place.y][place.x] = glyph; };

    for (const ui::MappedDoor& door : plan.doors)
        print_door(block, places[door.rooms[0]], places[door.rooms[1]],
                   {plan.is_on_path(door) ? GlyphHue::Cyan : GlyphHue::Plain});
    for (std::size_t index = 0; index < places.size(); ++index) {
        const ui::MappedRoom& room = plan.rooms[index];
        put(places[index], glyph_of_room(room.role, room.entered));
        if (const std::optional<TextGlyph> power = glyph_of_power(room)) put(places[index] + Direction::East, *power);
    }
    if (const levels::PlantRoom* const room = ui::room_of_player(world))
        put(places[room - world.level().plant_rooms.data()], kPlayerGlyph);
    return block;
}

std::vector<GlyphMeaning> glyph_legend_of_plan() {
    return {{glyph_of_room(levels::PlantRoomRole::Hub, true), content::tr("plan.start")},
            {glyph_of_room(levels::PlantRoomRole::Path, true), content::tr("plan.path")},
            {glyph_of_room(levels::PlantRoomRole::End, true), content::tr("plan.end")},
            {glyph_of_room(levels::PlantRoomRole::Branch, true), content::tr("plan.branch")},
            {glyph_of_room(levels::PlantRoomRole::Branch, false), content::tr("plan.not_entered")},
            {kStoppedGlyph, content::tr("plan.generator")},
            {kRunningGlyph, content::tr("plan.running")},
            {kPoweredGlyph, content::tr("plan.powered")}};
}

}  // namespace shadowlight::terminal
