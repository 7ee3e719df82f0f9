#include "rules/validate.hpp"

#include <algorithm>
#include <set>

#include "levels/exits.hpp"
#include "levels/generators/chamber_slot.hpp"

namespace shadowlight::rules {
namespace {

using ValidationError = std::optional<std::string>;

template <typename List, typename CellOf = std::identity>
bool all_lie_on(const levels::Level& level, const List& list, CellOf cell_of = {}) {
    return std::ranges::all_of(
        list, [&](Cell cell) { return level.tiles.contains(cell); }, cell_of);
}

bool fits_tiles(const levels::Level& level, const Grid<std::uint8_t>& grid) {
    return grid.width() == level.tiles.width() && grid.height() == level.tiles.height();
}

bool is_kind(const World& world, int kind) { return kind >= 0 && kind < std::ssize(world.mode.creatures); }

ValidationError validate_layout(const Floor& floor) {
    const levels::Level& level = floor.level;
    if (!fits_tiles(level, level.hardness)) return "its hardness is not the size of its tiles";
    if (!fits_tiles(level, floor.remembered)) return "what is remembered is not the size of its tiles";
    if (!levels::is_open(level.tile_at(level.start))) return "its start is not on open ground";
    if (!all_lie_on(level, level.items, &levels::Item::cell)) return "an item is off the level";
    if (!all_lie_on(level, level.spawns, &levels::Spawn::cell)) return "a creature begins off the level";
    if (!all_lie_on(level, floor.route)) return "the route leaves the level";
    if (!all_lie_on(level, floor.haunts)) return "a haunt is off the level";
    return std::nullopt;
}

ValidationError validate_creatures(const World& world, const Floor& floor, std::set<CreatureId>& ids) {
    if (!all_lie_on(floor.level, floor.creatures, &Creature::cell)) return "a creature is off the level";
    if (!all_lie_on(floor.level, floor.creatures, &Creature::quarry)) return "a creature's quarry is off the level";
    for (const Creature& creature : floor.creatures) {
        if (!is_kind(world, creature.kind)) return "a creature is of a kind that the mode lacks";
        if (creature.trail != 0 && creature.trail >= std::ssize(floor.route)) return "a trail is beyond the route";
        if (creature.id >= CreatureId{world.creatures_made}) return "a creature's id has not been given out";
        if (!ids.insert(creature.id).second) return "two creatures have one id";
    }
    return std::nullopt;
}

// Whoever comes down from the level above lands beside the first ladder. A level without one has no way back to it.
bool has_landing(const Floor& floor) {
    if (floor.ladders.empty()) return true;
    const Cell ladder = floor.ladders.front();
    return levels::is_open(floor.level.tile_at(ladder + levels::most_open_direction(floor.level, ladder)));
}

bool is_known(const World& world, const Object& object) { return object.kind < std::ssize(world.mode.objects); }

bool are_known(const World& world, const std::vector<Object>& objects) {
    return std::ranges::all_of(objects, [&](const Object& object) { return is_known(world, object); });
}

ValidationError validate_objects(const World& world, const Floor& floor) {
    if (!all_lie_on(floor.level, floor.objects, &GroundObject::cell)) return "an object is off the level";
    const auto lies_known = [&](const GroundObject& lying) { return is_known(world, lying.object); };
    const auto holds_known = [&](const Creature& creature) { return are_known(world, floor.carried_by(creature)); };
    if (!std::ranges::all_of(floor.objects, lies_known) || !std::ranges::all_of(floor.creatures, holds_known))
        return "an object is of a kind that the mode lacks";
    return std::nullopt;
}

ValidationError validate_equipment(const World& world, const Player& player) {
    if (!are_known(world, player.carried)) return "the player carries an object of a kind that the mode lacks";
    for (int slot = 0; slot < kWornSlots; ++slot) {
        const std::optional<Object>& object = player.worn[slot];
        if (object && (!is_known(world, *object) || world.kind_of(*object).type != type_in_slot(slot)))
            return "the player wears an object that does not fit its slot";
    }
    return std::nullopt;
}

ValidationError validate_plant(const World& world, const Floor& floor) {
    const levels::Level& level = floor.level;
    if (!all_lie_on(level, floor.flares, &Flare::cell)) return "a flare is off the level";
    const auto is_creature = [&](char sign) { return world.mode.creature_with_sign(sign).has_value(); };
    for (const levels::PlantRoom& plant_room : level.plant_rooms) {
        if (plant_room.area.is_empty() || !all_lie_on(level, std::array{plant_room.area.first, plant_room.area.last}))
            return "a room is off the level";
        const auto is_inside = [&](Cell cell) { return plant_room.area.contains(cell); };
        if (!std::ranges::all_of(plant_room.chasms, is_inside) ||
            !std::ranges::all_of(plant_room.spawns, is_inside, &levels::Spawn::cell))
            return "a room is to be given something outside its walls";
        if (!std::ranges::all_of(plant_room.spawns, is_creature, &levels::Spawn::sign))
            return "a room is to be given a creature that the mode lacks";
    }
    return std::nullopt;
}

ValidationError validate_floor(const World& world, const Floor& floor, std::set<CreatureId>& ids) {
    if (ValidationError error = validate_plant(world, floor)) return error;
    if (ValidationError error = validate_objects(world, floor)) return error;
    const auto is_unknown = [&](const levels::Item& item) {
        return item.kind == levels::ItemKind::Gear && !world.mode.gear_with_sign(item.sign);
    };
    if (std::ranges::any_of(floor.level.items, is_unknown)) return "an item is of a kind that the mode lacks";
    const ValidationError error = validate_layout(floor);
    return error ? error : validate_creatures(world, floor, ids);
}

ValidationError validate_player(const World& world, const Floor& floor, const Player& player) {
    if (ValidationError error = validate_equipment(world, player)) return error;
    const auto is_gear = [&](int gear) { return gear < std::ssize(world.mode.gear); };
    if (!std::ranges::all_of(player.pack, is_gear, &Stack::gear) ||
        !std::ranges::all_of(player.boons, is_gear, &Boon::gear))
        return "the player has gear that the mode lacks";
    if (!levels::is_open(floor.level.tile_at(player.cell))) return "the player is not on open ground";
    if (floor.route.empty()) return "the player has no route on their level";
    if (player.power > world.mode.full_power) return "the player has more than full power";
    if (std::set(player.relics.begin(), player.relics.end()).size() != player.relics.size())
        return "the player has a relic twice";
    if (world.killer && !is_kind(world, *world.killer)) return "the killer is of a kind that the mode lacks";
    return std::nullopt;
}

ValidationError validate_checkpoint(const World& world, const Checkpoint& checkpoint) {
    if (!fits_tiles(checkpoint.floor.level, world.floor().remembered)) return "the level is of another size";
    std::set<CreatureId> ids;
    const ValidationError error = validate_floor(world, checkpoint.floor, ids);
    return error ? error : validate_player(world, checkpoint.floor, checkpoint.player);
}

// Its levels are still to be made, so its plan must be one that can be followed.
ValidationError validate_endless(const World& world) {
    const Mode& mode = world.mode;
    const levels::ChamberPlan& plan = mode.levels.front().chamber;
    if (mode.levels.size() != 1 || mode.levels.front().generator != levels::Generator::Chamber)
        return "an endless mode needs one plan, of chambers";
    const auto is_creature = [&](char sign) { return mode.creature_with_sign(sign).has_value(); };
    const auto is_gear = [&](char sign) { return mode.gear_with_sign(sign).has_value(); };
    if (!std::ranges::all_of(plan.creatures, is_creature, &levels::ChamberSpawnEntry::sign) ||
        !std::ranges::all_of(plan.gear, is_gear, &levels::ChamberSpawnEntry::sign))
        return "the chambers are stocked with what the mode lacks";

    const int side = levels::chamber_slot_of(plan, world.seed, 1).grid_side;
    const auto fits = [&](const levels::Level& level) {
        return level.tiles.width() == side && level.tiles.height() == side && !level.rooms.empty();
    };
    if (!fits(world.level()) || (world.checkpoint && !fits(world.checkpoint->floor.level)))
        return "the level is not the grid that its chambers need";
    return std::nullopt;
}

}  // namespace

std::optional<std::string> validate_world(const World& world) {
    const auto floors_needed = world.mode.endless ? 1 : world.level_number;
    if (world.level_number < 1 || floors_needed > std::ssize(world.floors)) return "the player's level is missing";
    if (world.floors.size() > world.mode.levels.size()) return "there are more levels than the mode has";
    std::set<CreatureId> ids;
    for (std::size_t index = 0; index < world.floors.size(); ++index) {
        const Floor& floor = world.floors[index];
        ValidationError error = validate_floor(world, floor, ids);
        const bool needs_landing = !world.mode.descends && index + 1 < world.floors.size();
        if (!error && needs_landing && !has_landing(floor)) error = "no ladder has ground beside it";
        if (error) return "on level " + std::to_string(index + 1) + ", " + *error;
    }
    if (const ValidationError error = world.checkpoint ? validate_checkpoint(world, *world.checkpoint) : std::nullopt)
        return "at the checkpoint, " + *error;
    if (ValidationError error = world.mode.endless ? validate_endless(world) : std::nullopt) return error;
    return validate_player(world, world.floor(), world.player);
}

}  // namespace shadowlight::rules
