#include "rules/population.hpp"

#include <stdexcept>

namespace shadowlight {
namespace {

std::optional<Cell> random_floor_beyond(World& world, int clearance) {
    Grid<Tile> vacant = world.level().tiles;
    for (const Creature& creature : world.floor().creatures)
        if (world.kind_of(creature).solid) vacant[creature.cell] = Tile::Rock;
    const std::vector<Cell> cells = vacant.area().cells_where(
        [&](Cell cell) { return vacant[cell] == Tile::Floor && steps_between(cell, world.player.cell) > clearance; });
    return cells.empty() ? std::nullopt : std::optional(world.random.pick(cells));
}

// The sign of each creature that the level began with and no longer has.
std::string missing_signs(const World& world) {
    std::string missing;
    for (const CreatureKind& kind : world.mode.creatures) {
        const auto began = std::ranges::count(world.level().spawns, kind.sign, &Spawn::sign);
        const auto left = std::ranges::count_if(
            world.floor().creatures, [&](const Creature& creature) { return &world.kind_of(creature) == &kind; });
        if (left < began) missing.append(static_cast<std::size_t>(began - left), kind.sign);
    }
    return missing;
}

}  // namespace

bool is_blocked_by_creature(const World& world, Cell cell) {
    return std::ranges::any_of(world.floor().creatures, [&](const Creature& creature) {
        return creature.cell == cell && world.kind_of(creature).solid;
    });
}

Creature make_creature(World& world, const Spawn& spawn) {
    const std::vector<CreatureKind>& kinds = world.mode.creatures;
    const auto kind = std::ranges::find(kinds, spawn.sign, &CreatureKind::sign);
    if (kind == kinds.end())
        throw std::invalid_argument("the mode " + world.mode.name + " has no creature with the sign " + spawn.sign);
    return {
        .id = CreatureId{world.creatures_made++}, .kind = static_cast<int>(kind - kinds.begin()), .cell = spawn.cell};
}

bool send_away(World& world, Creature& creature, int clearance) {
    const std::optional<Cell> cell = random_floor_beyond(world, clearance);
    if (cell) creature = {.id = creature.id, .kind = creature.kind, .cell = *cell, .burns = creature.burns};
    return cell.has_value();
}

void clear_arrival(World& world) {
    const int clearance = world.mode.haunting.arrival_clearance;
    if (clearance == 0) return;
    for (Creature& creature : world.floor().creatures)
        if (steps_between(creature.cell, world.player.cell) <= clearance) send_away(world, creature, clearance);
}

void replenish_creatures(World& world, Events& events) {
    const HauntingRules& haunting = world.mode.haunting;
    const std::string missing = missing_signs(world);
    if (missing.empty() || haunting.return_odds == 0) return;
    if (!world.random.chance(static_cast<int>(missing.size()), haunting.return_odds)) return;

    const std::optional<Cell> cell = random_floor_beyond(world, haunting.jump_clearance);
    if (!cell) return;
    const Creature creature = make_creature(world, {*cell, world.random.pick(missing)});
    world.floor().creatures.push_back(creature);
    events.emplace_back(CreatureAppeared{creature});
}

}  // namespace shadowlight
