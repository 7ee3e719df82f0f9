#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "grid/grid.hpp"

namespace shadowlight::levels {

enum class Tile : std::uint8_t {
    Bedrock,
    Rock,
    Floor,
    Ladder,
    Hatch,
    Gate,
    OpenGate,
    Obstacle,    // low enough to be seen, shot and flown over
    Decoration,  // floor, with something on it that is in nobody's way
    Spikes,
    Chest,  // a key opens it, and it holds an amulet
    OpenChest,
    Door,  // an exit, which an amulet opens
    OpenDoor,
    SealedDoor,  // the way that the player came in
    Chasm,       // leapt, flown, seen and shot over
    BeltNorth,   // conveyors, in the order of kStraightDirections
    BeltEast,
    BeltSouth,
    BeltWest,
    Seam,    // a heap of salvage, which a blow breaks open
    Switch,  // powers its plant room while it holds a fuse
    ThrownSwitch,
    Generator,  // keeps its fuse, powers its plant room, and counts toward the lift
    RunningGenerator,
    Bulkhead,  // the door between two plant rooms, opened by hand
    OpenBulkhead,
    Shutter,  // a grille that rises, for good, when its plant room has power
    OpenShutter,
    Lift,  // an exit, once enough generators run
};

constexpr bool is_rock(Tile tile) { return tile == Tile::Bedrock || tile == Tile::Rock; }

constexpr bool is_door(Tile tile) { return tile == Tile::Door || tile == Tile::OpenDoor || tile == Tile::SealedDoor; }

// Whether to stand on it can take the player off the level.
constexpr bool is_exit(Tile tile) {
    return tile == Tile::Ladder || tile == Tile::Hatch || tile == Tile::OpenDoor || tile == Tile::Lift;
}

constexpr bool is_bulkhead(Tile tile) { return tile == Tile::Bulkhead || tile == Tile::OpenBulkhead; }

// Whether a wall runs over the tile, on a lintel.
constexpr bool is_doorway(Tile tile) { return is_bulkhead(tile) || tile == Tile::Shutter || tile == Tile::OpenShutter; }

constexpr bool is_belt(Tile tile) { return tile >= Tile::BeltNorth && tile <= Tile::BeltWest; }
constexpr Direction direction_of_belt(Tile belt) {
    return kStraightDirections[static_cast<std::size_t>(belt) - static_cast<std::size_t>(Tile::BeltNorth)];
}
constexpr Tile belt_toward(Direction straight) {
    return static_cast<Tile>(static_cast<int>(Tile::BeltNorth) + static_cast<int>(straight) / 2);
}

// Whether it means anything only in a mode that has a plant.
constexpr bool is_plant_tile(Tile tile) { return tile > Tile::Chasm; }

// Whether it stops sight, sound and arrows. The bars of a gate or a shutter do not.
constexpr bool is_opaque(Tile tile) {
    return is_rock(tile) || tile == Tile::Door || tile == Tile::SealedDoor || tile == Tile::Bulkhead;
}

// Whether it stands on the floor, in the way of whatever does not fly.
constexpr bool is_furniture(Tile tile) {
    return tile == Tile::Obstacle || tile == Tile::Chest || tile == Tile::OpenChest ||
           (tile >= Tile::Seam && tile <= Tile::RunningGenerator);
}

// Whether it can be walked on.
constexpr bool is_open(Tile tile) {
    return !is_opaque(tile) && !is_furniture(tile) && tile != Tile::Gate && tile != Tile::Shutter &&
           tile != Tile::Chasm;
}

// Hardness is 0 for an open tile, 1 to 254 for rock, and kUnbreakable for what never yields.
inline constexpr int kUnbreakable = 255;
inline constexpr int kDefaultHardness = 127;  // where a level does not say
inline constexpr int kHardnessPerBlow = 85;

// In the order of their map signs, C to L.
enum class Relic : std::uint8_t { Notebook, Ration, Coin, Figurine, Flowers, Watch, Bag, Vial, CardKey, Pendant };
inline constexpr int kRelicCount = 10;

enum class ItemKind : std::uint8_t { Battery, Key, Relic, Gear };

struct Item {
    Cell cell;
    ItemKind kind = ItemKind::Battery;
    Relic relic = Relic::Notebook;  // only if `kind` is Relic
    char sign = ' ';                // only if it is Gear. The mode says what the sign stands for.

    friend bool operator==(const Item&, const Item&) = default;
};

// Where a creature begins. The mode says which kind its map sign stands for.
struct Spawn {
    Cell cell;
    char sign = 'S';

    friend bool operator==(const Spawn&, const Spawn&) = default;
};

// An object's hit, dodge, defence, speed, weight, attribute and value. One that is not given is rolled.
using ObjectStats = std::array<std::optional<int>, 7>;

// An object that a map puts in its place. The mode says which kind its name stands for.
struct PlacedObject {
    Cell cell;
    std::string name;
    ObjectStats numbers;

    friend bool operator==(const PlacedObject&, const PlacedObject&) = default;
};

// How a level looks and sounds. No rule depends on it.
enum class Scenery : std::uint8_t { WetRock, Dripstone, OldMine, Crypt, Plant };
inline constexpr int kSceneryCount = 5;

enum class PlantRoomRole : std::uint8_t { Hub, Path, End, Branch };

// One room of a plant, which bulkheads separate from the others.
struct PlantRoom {
    Area area;  // within its walls
    PlantRoomRole role = PlantRoomRole::Branch;
    std::string title;  // no rule depends on it
    bool entered = false;
    bool powered = false;
    bool ever_powered = false;

    // What it is still to be given, when it is first entered.
    std::vector<Cell> chasms;
    std::vector<Spawn> spawns;

    Area with_walls() const { return area.shrunk(-1); }
};

struct Level {
    std::string title;
    Scenery scenery = Scenery::Dripstone;
    Grid<Tile> tiles;
    Cell start;       // where the player arrives from below
    int heading = 0;  // and which way they then face
    std::vector<Item> items;
    std::vector<Spawn> spawns;
    std::vector<Area> rooms;      // the bounds of each chamber and vault that a generator dug, or a file's own rooms
    Grid<std::uint8_t> hardness;  // of the tiles that are Rock: as large as `tiles`, or empty if all is plain rock
    std::vector<PlantRoom> plant_rooms;  // of a plant

    // These two are used up as a game begins.
    std::vector<PlacedObject> objects;
    bool is_stocked = false;  // the mode is to add no creatures or objects, even if it has none

    Tile tile_at(Cell cell) const { return tiles.value_or(cell, Tile::Bedrock); }

    // Gates, doors and furniture are as unbreakable as bedrock.
    int hardness_at(Cell cell) const {
        const Tile tile = tile_at(cell);
        if (tile == Tile::Rock) return hardness.value_or(cell, kDefaultHardness);
        return is_open(tile) ? 0 : kUnbreakable;
    }
};

}  // namespace shadowlight::levels
