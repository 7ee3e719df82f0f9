#include "rules/population.hpp"

#include <stdexcept>

#include "levels/bays.hpp"
#include "levels/exits.hpp"
#include "rules/courses.hpp"

namespace shadowlight {
namespace {

// The sign of each creature that the level began with and no longer has.
std::string missing_signs(const World& world) {
    std::string missing;
    for (const CreatureKind& kind : world.mode.creatures) {
        if (!kind.returns) continue;
        const auto began = std::ranges::count(world.level().spawns, kind.sign, &Spawn::sign);
        const auto left = std::ranges::count_if(
            world.floor().creatures, [&](const Creature& creature) { return &world.kind_of(creature) == &kind; });
        if (left < began) missing.append(static_cast<std::size_t>(began - left), kind.sign);
    }
    return missing;
}

// Its body, and nothing of what it knew or meant to do.
Creature without_memory(const Creature& creature, bool keeps_course) {
    return {.id = creature.id,
            .kind = creature.kind,
            .burns = creature.burns,
            .course = keeps_course ? creature.course : Direction::North,
            .has_hurt = creature.has_hurt,
            .health = creature.health,
            .full_health = creature.full_health,
            .ticks_per_act = creature.ticks_per_act,
            .enraged = creature.enraged};
}

}  // namespace

Creature* creature_blocking(World& world, Cell cell) {
    for (Creature& creature : world.floor().creatures)
        if (creature.cell == cell && world.kind_of(creature).solid) return &creature;
    return nullptr;
}

bool is_taken(const World& world, Cell cell) {
    return cell == world.player.cell || std::ranges::any_of(world.floor().creatures, [&](const Creature& creature) {
               return creature.cell == cell && world.kind_of(creature).solid;
           });
}

Creature make_creature(World& world, const Spawn& spawn) {
    const std::optional<int> kind = world.mode.creature_signed(spawn.sign);
    if (!kind)
        throw std::invalid_argument("the mode " + world.mode.name + " has no creature with the sign " + spawn.sign);
    return make_creature_of(world, *kind, spawn.cell, world.random);
}

Creature make_creature_of(World& world, int kind_index, Cell cell, Random& random) {
    const CreatureKind& kind = world.mode.creatures[kind_index];
    Creature creature{.id = CreatureId{world.creatures_made++},
                      .kind = kind_index,
                      .cell = cell,
                      .temper = kind.sleeps ? Temper::Asleep : Temper::Idle};
    if (kind.sleeps && kind.wakes_after > 0) creature.wakes_in = kind.wakes_after;
    creature.course = first_course(kind, random);
    if (!world.mode.fights) return creature;
    creature.health = creature.full_health = std::max(1, kind.health.roll(random));
    if (kind.speed.most() > 0)
        creature.ticks_per_act = std::max(kLeastTicksPerAct, kTicksAtSpeedOne / std::max(1, kind.speed.roll(random)));
    return creature;
}

Floor make_floor(World& world, Level level) {
    Floor floor{.level = std::move(level)};
    floor.remembered = Grid<std::uint8_t>(floor.level.tiles.width(), floor.level.tiles.height());
    // Filled in now, so that the first blow at the rock costs no more than any other.
    if (floor.level.hardness.values().empty())
        floor.level.hardness = Grid<std::uint8_t>(floor.level.tiles.width(), floor.level.tiles.height(), kPlainRock);
    if (!world.mode.has_plant()) floor.level.bays.clear();  // a map may have labelled some
    if (world.mode.has_plant() && floor.level.bays.empty()) floor.level.bays = find_bays(floor.level);
    power_fed_bays(floor.level);
    floor.ladders = find_tiles(floor.level, Tile::Ladder);
    floor.haunts = find_tiles(floor.level, Tile::Floor);
    floor.traps = find_tiles(floor.level, Tile::Spikes);
    for (const Spawn& spawn : floor.level.spawns) floor.creatures.push_back(make_creature(world, spawn));
    return floor;
}

bool send_away(World& world, Creature& creature, int clearance) {
    const std::optional<Cell> cell = FreeHaunts(world).draw_beyond(clearance);
    if (!cell) return false;
    const Traits traits = world.kind_of(creature).traits;
    const bool keeps_its_mind = traits.smart || traits.telepathic || creature.temper == Temper::Asleep;
    if (!keeps_its_mind) creature = without_memory(creature, keeps_a_course(world.kind_of(creature).pursuit));
    if (creature.temper == Temper::WindingUp) creature.temper = Temper::Hunting;
    creature.cell = *cell;
    return true;
}

void clear_arrival(World& world) {
    const int clearance = world.mode.haunting.arrival_clearance;
    if (clearance == 0) return;
    for (Creature& creature : world.floor().creatures) {
        const bool is_harmless = creature.temper == Temper::Asleep && !creature.is_stirring();
        if (steps_between(creature.cell, world.player.cell) <= (is_harmless ? 0 : clearance))
            send_away(world, creature, clearance);
    }
}

void replenish_creatures(World& world, Events& events) {
    const HauntingRules& haunting = world.mode.haunting;
    const std::string missing = missing_signs(world);
    if (missing.empty() || haunting.return_odds == 0) return;
    if (!world.random.chance(static_cast<int>(missing.size()), haunting.return_odds)) return;

    const std::optional<Cell> cell = FreeHaunts(world).draw_beyond(haunting.jump_clearance);
    if (!cell) return;
    const Creature creature = make_creature(world, {*cell, world.random.pick(missing)});
    world.floor().creatures.push_back(creature);
    events.emplace_back(CreatureAppeared{creature});
}

}  // namespace shadowlight
