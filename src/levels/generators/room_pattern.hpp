// Room templates in each orientation, and the deck that deals them.
#pragma once

#include <bitset>
#include <functional>

#include "levels/room_template.hpp"

namespace shadowlight::levels {

// One of the twelve places where a room can have a door.
struct DoorPlace {
    Direction side = Direction::North;
    int slot = 0;  // index into kDoorSlots

    Cell cell() const;
    DoorPlace facing() const { return {rotated(side, 4), slot}; }  // the same door, from the next room
    std::size_t bit() const { return static_cast<std::size_t>(side) / 2 * kDoorSlots.size() + slot; }
};

using DoorSet = std::bitset<4 * kDoorSlots.size()>;

DoorSet doors_on(Direction side);
std::vector<DoorPlace> places_in(DoorSet doors);

// The same doors, from the rooms beyond them.
DoorSet facing(DoorSet doors);

enum class RoomPurpose : std::uint8_t { Plain, Hub, Lift, Generator };

// A template, turned one way, with its doors walled up.
struct RoomPattern {
    int template_index = 0;  // index into the plan's templates
    bool is_custom = false;
    RoomPurpose purpose = RoomPurpose::Plain;
    Level level;
    DoorSet drawn;
    DoorSet possible;  // with ground behind them that is joined to the drawn ones

    bool allows(DoorSet doors) const { return (possible & doors) == doors; }
};

// Each valid template in each of its orientations.
std::vector<RoomPattern> patterns_of(const std::vector<RoomTemplate>& templates);

// Deals patterns so that one plant shows as many of the templates as it can. The patterns must outlive it.
class PatternDeck {
public:
    PatternDeck(const std::vector<RoomPattern>& patterns, std::size_t templates)
        : patterns_(patterns), uses_(templates) {}

    // Of those that fit, one of the least used, and the player's before the game's. Null if none fits.
    const RoomPattern* draw(Random& random, const std::function<bool(const RoomPattern&)>& fits);

private:
    const std::vector<RoomPattern>& patterns_;
    std::vector<int> uses_;  // of each template
};

}  // namespace shadowlight::levels
