#include "levels/generators/room_pattern.hpp"

#include "levels/exits.hpp"
#include "levels/orientation.hpp"
#include "levels/paths.hpp"

namespace shadowlight::levels {
namespace {

RoomPurpose purpose_of(const RoomTemplate& room) {
    if (room.has_start) return RoomPurpose::Hub;
    if (find_tile(room.level, Tile::Lift)) return RoomPurpose::Lift;
    return find_tile(room.level, Tile::Generator) ? RoomPurpose::Generator : RoomPurpose::Plain;
}

void find_doors(RoomPattern& pattern) {
    Level& level = pattern.level;
    const std::vector<DoorPlace> places = places_in(DoorSet().set());
    for (const DoorPlace place : places)
        pattern.drawn[place.bit()] = is_bulkhead(std::exchange(level.tiles[place.cell()], Tile::Rock));

    const Cell way_in = threshold_of(places_in(pattern.drawn).front().cell());
    const Grid<std::uint8_t> reach = reach_from(level, way_in, {.leaps = true});
    for (const DoorPlace place : places) {
        const Cell threshold = threshold_of(place.cell());
        const bool is_clear = level.tiles[threshold] == Tile::Floor || level.tiles[threshold] == Tile::Decoration;
        pattern.possible[place.bit()] = pattern.drawn[place.bit()] || (is_clear && reach[threshold] != 0);
    }
}

}  // namespace

Cell DoorPlace::cell() const {
    const int along = kDoorSlots[slot];
    const int across = side == Direction::North || side == Direction::West ? 0 : kRoomSide - 1;
    return side == Direction::North || side == Direction::South ? Cell{along, across} : Cell{across, along};
}

DoorSet doors_on(Direction side) {
    DoorSet doors;
    for (int slot = 0; slot < std::ssize(kDoorSlots); ++slot) doors.set(DoorPlace{side, slot}.bit());
    return doors;
}

std::vector<DoorPlace> places_in(DoorSet doors) {
    std::vector<DoorPlace> places;
    for (const Direction side : kStraightDirections)
        for (int slot = 0; slot < std::ssize(kDoorSlots); ++slot)
            if (doors[DoorPlace{side, slot}.bit()]) places.push_back({side, slot});
    return places;
}

DoorSet facing(DoorSet doors) { return doors << doors.size() / 2 | doors >> doors.size() / 2; }

std::vector<RoomPattern> patterns_of(const std::vector<RoomTemplate>& templates) {
    std::vector<RoomPattern> patterns;
    for (int template_index = 0; template_index < std::ssize(templates); ++template_index) {
        const RoomTemplate& room = templates[template_index];
        if (!validate_room_template(room).empty()) continue;
        const RoomPurpose purpose = purpose_of(room);
        for (int orientation = 0; orientation < kOrientations; ++orientation) {
            patterns.push_back({template_index, room.is_custom, purpose, oriented(room.level, orientation)});
            find_doors(patterns.back());
        }
    }
    return patterns;
}

const RoomPattern* PatternDeck::draw(Random& random, const std::function<bool(const RoomPattern&)>& fits) {
    const auto rank = [&](const RoomPattern& pattern) {
        return std::pair(uses_[pattern.template_index], !pattern.is_custom);
    };
    std::vector<const RoomPattern*> best;
    for (const RoomPattern& pattern : patterns_) {
        if (!fits(pattern) || (!best.empty() && rank(*best.front()) < rank(pattern))) continue;
        if (!best.empty() && rank(pattern) < rank(*best.front())) best.clear();
        best.push_back(&pattern);
    }
    if (best.empty()) return nullptr;
    const RoomPattern* chosen = random.pick(best);
    uses_[chosen->template_index] += 1;
    return chosen;
}

}  // namespace shadowlight::levels
