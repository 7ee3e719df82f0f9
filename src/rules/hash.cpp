#include "rules/hash.hpp"

#include <type_traits>

namespace shadowlight::rules {
namespace {

// Each struct is taken apart by a structured binding, so a field added to one will not compile until it is hashed.
class Hasher {
public:
    std::uint64_t value() const { return value_; }

    template <typename... Parts>
    void add_all(const Parts&... parts) {
        (add(parts), ...);
    }

private:
    template <typename Number>
    requires std::is_integral_v<Number> || std::is_enum_v<Number>
    void add(Number number) { value_ = Random(value_ ^ static_cast<std::uint64_t>(number)).next(); }

    // Whether `char` is signed depends on the platform.
    void add(char letter) { add(static_cast<unsigned char>(letter)); }

    template <std::ranges::sized_range List>
    void add(const List& list) {
        add(list.size());
        for (const auto& element : list) add(element);
    }

    template <typename Value>
    void add(const std::optional<Value>& value) {
        add_all(value.has_value(), value.value_or(Value{}));
    }

    template <typename Value>
    void add(const Grid<Value>& grid) {
        add_all(grid.width(), grid.values());
    }

    // For the fields that the first rules lacked: unused, they leave an older game's hash as it was.
    template <typename... Parts>
    void add_if(bool is_in_use, const Parts&... parts) {
        if (is_in_use) add_all(parts...);
    }

    void add(Cell cell) { add_all(cell.x, cell.y); }
    void add(Area area) { add_all(area.first, area.last); }

    void add(const levels::Item& item) {
        const auto& [cell, kind, relic, sign] = item;
        add_all(cell, kind, relic);
        add_if(kind == levels::ItemKind::Gear, sign);
    }

    void add(const Stack& stack) {
        const auto& [gear, count] = stack;
        add_all(gear, count);
    }

    void add(const Object& object) {
        const auto& [kind, hit, dodge, defence, speed, weight, attribute, value] = object;
        add_all(kind, hit, dodge, defence, speed, weight, attribute, value);
    }

    void add(const GroundObject& lying) {
        const auto& [cell, object] = lying;
        add_all(cell, object);
    }

    void add(const Boon& boon) {
        const auto& [gear, turns_left] = boon;
        add_all(gear, turns_left);
    }

    void add(const levels::Spawn& spawn) {
        const auto& [cell, sign] = spawn;
        add_all(cell, sign);
    }

    void add(const Flare& flare) {
        const auto& [cell, radius, turns_left] = flare;
        add_all(cell, radius, turns_left);
    }

    void add(const levels::PlantRoom& plant_room) {
        const auto& [area, role, title, entered, powered, ever_powered, chasms, spawns] = plant_room;
        add_all(area, role, entered, powered, ever_powered, chasms, spawns);
    }

    void add(const levels::Level& level) {
        const auto& [title, scenery, tiles, start, heading, items, spawns, rooms, hardness, plant_rooms, objects,
                     is_stocked] = level;
        add_all(tiles, start, heading, items, spawns, rooms, hardness);  // no rule depends on the title or the scenery
        add_if(!plant_rooms.empty(), plant_rooms);
    }

    void add(const Creature& creature, const std::vector<Object>& carried) {
        const auto& [id, kind, cell, temper, burns, quarry, turns_left, turns_held, in_beam, cowed, last_seen, wakes_in,
                     ticks_to_act, acted, searching, trail, course, has_hurt, health, full_health, ticks_per_act,
                     enraged] = creature;
        add_all(id, kind, cell, temper, burns, quarry, turns_left, turns_held, in_beam, cowed, last_seen);
        add_all(wakes_in, ticks_to_act, acted, searching, trail);
        add_if(course != Direction::North || has_hurt, course, has_hurt);
        add_if(full_health != 0 || !carried.empty(), health, full_health, ticks_per_act, enraged, carried);
    }

    void add(const Floor& floor) {
        const auto& [level, creatures, remembered, route, ladders, haunts, traps, spike_ticks, objects, flares,
                     plunder] = floor;
        add_all(level, creatures.size());
        for (const Creature& creature : creatures) add(creature, floor.carried_by(creature));
        add_all(remembered, route);  // the other lists follow from the level
        add_if(spike_ticks != 0, spike_ticks);
        add_if(!objects.empty(), objects);
        add_if(!flares.empty(), flares);
    }

    void add(const Player& player) {
        const auto& [cell, heading, sanity, power, batteries, keys, light, relics, brightest_used, healing, amulets,
                     pack, boons, carried, worn, gold, learning, vigour] = player;
        add_all(cell, heading, sanity, power, batteries, keys, light, relics, brightest_used, healing);
        add_if(amulets != 0 || !pack.empty() || !boons.empty(), amulets, pack, boons);
        add_if(!carried.empty() || worn != decltype(worn){}, carried, worn);
        add_if(gold != 0 || learning != 0 || vigour != 0, gold, learning, vigour);
    }

    void add(const World& world) {
        const auto& [mode, seed, random, turn, level_number, player, floors, hits, creatures_made, over, killer,
                     chase_begun, impaled, score, restarts, checkpoint] = world;
        add_all(mode.name, mode.difficulty);
        add_all(seed, random.state(), turn, level_number, player, floors, hits, creatures_made, over, killer,
                chase_begun);
        add_if(impaled || score != 0 || restarts != 0, impaled, score, restarts);
        if (checkpoint) add_all(checkpoint->floor, checkpoint->player);
    }

    std::uint64_t value_ = 0;
};

}  // namespace

std::uint64_t hash_of(const World& world) {
    Hasher hasher;
    hasher.add_all(world);
    return hasher.value();
}

}  // namespace shadowlight::rules
