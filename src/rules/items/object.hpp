// Things to be found, carried and worn, each with numbers of its own.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "grid/cell.hpp"
#include "grid/random.hpp"

namespace shadowlight::rules {

// A terminal's eight, in its order.
enum class Hue : std::uint8_t { Black, Red, Green, Yellow, Blue, Magenta, Cyan, White };

// Those that are worn come first, in the order of their slots. For the rest, what an object's `attribute` means.
enum class ObjectType : std::uint8_t {
    Weapon,
    Offhand,
    Ranged,
    Armour,
    Helmet,
    Cloak,
    Gloves,
    Boots,
    Amulet,
    Light,  // tiles added to what is seen all round
    Ring,
    Scroll,      // maps the floor
    Book,        // what it adds to hit, for good
    Flask,       // sanity restored
    Gold,        // its value is score, and it takes no slot
    Ammunition,  // shots
    Food,        // what it adds to sanity and to full sanity
    Wand,        // bolts
    Container,   // objects within
};
inline constexpr int kObjectTypeCount = 19;

inline constexpr std::string_view kObjectSymbols = "|)}[]({\\\"_=`?!$/,-%";  // in the order of ObjectType
inline constexpr char kPileSymbol = '&';

inline constexpr int kCarrySlots = 10;
inline constexpr int kWornSlots = 12;  // one for each type that is worn, and a second for a ring

constexpr bool is_wearable(ObjectType type) { return type <= ObjectType::Ring; }
constexpr bool is_usable(ObjectType type) {
    return !is_wearable(type) && type != ObjectType::Gold && type != ObjectType::Ammunition;
}
constexpr int slot_of(ObjectType worn) { return static_cast<int>(worn); }
constexpr ObjectType type_in_slot(int slot) { return std::min(static_cast<ObjectType>(slot), ObjectType::Ring); }
constexpr char symbol_of_type(ObjectType type) { return kObjectSymbols[static_cast<std::size_t>(type)]; }

struct ObjectKind {
    std::string name;
    std::string description;
    ObjectType type = ObjectType::Weapon;
    Hue colour = Hue::White;
    DiceRoll damage;  // rolled at each blow. The rest are rolled once, as an object is made.
    DiceRoll hit;
    DiceRoll dodge;
    DiceRoll defence;
    DiceRoll speed;
    DiceRoll weight;
    DiceRoll attribute;
    DiceRoll value;
    int rarity = 100;  // its weight in the draw, 1 to 100
    int from_level = 1;
    bool artefact = false;  // there is at most one in a game
};

struct Object {
    int kind = 0;  // index into Mode::objects
    int hit = 0;
    int dodge = 0;
    int defence = 0;
    int speed = 0;
    int weight = 0;
    int attribute = 0;
    int value = 0;

    friend bool operator==(const Object&, const Object&) = default;
};

// Several on one tile are a pile, of which the last is on top.
struct GroundObject {
    Cell cell;
    Object object;
};

}  // namespace shadowlight::rules
