#include "rules/population.hpp"

#include <stdexcept>

#include "levels/bays.hpp"
#include "levels/exits.hpp"
#include "rules/courses.hpp"

namespace shadowlight {
namespace {

// The indices in the floor's haunts of those that are taken or too near the player, in order.
std::vector<int> barred_haunts(const World& world, int clearance) {
    const std::vector<Cell>& haunts = world.floor().haunts;
    const auto reading_order = [](Cell cell) { return std::pair(cell.y, cell.x); };
    std::vector<int> barred;
    const auto bar_row = [&](Cell first, Cell last) {
        auto haunt = std::ranges::lower_bound(haunts, reading_order(first), {}, reading_order);
        for (; haunt != haunts.end() && reading_order(*haunt) <= reading_order(last); ++haunt)
            barred.push_back(static_cast<int>(haunt - haunts.begin()));
    };
    const Area berth = Area::around(world.player.cell, clearance);
    for (int y = berth.first.y; y <= berth.last.y; ++y) bar_row({berth.first.x, y}, {berth.last.x, y});
    for (const Creature& creature : world.floor().creatures)
        if (world.kind_of(creature).solid && !berth.contains(creature.cell)) bar_row(creature.cell, creature.cell);
    std::ranges::sort(barred);
    return barred;
}

// Draws once among the haunts that are left, by counting past the barred ones, so that the level is never searched.
std::optional<Cell> random_floor_beyond(World& world, int clearance) {
    const std::vector<Cell>& haunts = world.floor().haunts;
    const std::vector<int> barred = barred_haunts(world, clearance);
    if (barred.size() >= haunts.size()) return std::nullopt;
    int index = world.random.below(static_cast<int>(haunts.size() - barred.size()));
    for (const int skipped : barred)
        if (skipped <= index) ++index;
    return haunts[index];
}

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

std::optional<Cell> landing_place(World& world) {
    const std::optional<Cell> distant =
        random_floor_beyond(world, std::max(world.mode.haunting.jump_clearance, kLeastJumpClearance));
    return distant ? distant : random_floor_beyond(world, kLeastJumpClearance);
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
    const std::optional<Cell> cell = random_floor_beyond(world, clearance);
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

    const std::optional<Cell> cell = random_floor_beyond(world, haunting.jump_clearance);
    if (!cell) return;
    const Creature creature = make_creature(world, {*cell, world.random.pick(missing)});
    world.floor().creatures.push_back(creature);
    events.emplace_back(CreatureAppeared{creature});
}

}  // namespace shadowlight
