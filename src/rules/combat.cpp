#include "rules/combat.hpp"

#include "grid/arc.hpp"
#include "rules/creatures.hpp"
#include "rules/pace.hpp"
#include "rules/population.hpp"
#include "rules/prowess.hpp"
#include "rules/salvage.hpp"
#include "rules/scores.hpp"
#include "rules/sight.hpp"
#include "rules/sleep.hpp"
#include "rules/stocking.hpp"

namespace shadowlight {
namespace {

constexpr int kSummoningSteps = 3;  // from the one that calls

Creature& creature_with(World& world, CreatureId id) {
    return *std::ranges::find(world.floor().creatures, id, &Creature::id);
}

void provoke(const World& world, Creature& creature, Events& events) {
    wake(world, creature, events);
    if (creature.temper == Temper::Idle) start_hunting(world, creature);
    creature.quarry = world.player.cell;
    creature.searching = false;
}

void kill(World& world, const Creature& creature, Events& events) {
    const CreatureKind& kind = world.kind_of(creature);
    Floor& floor = world.floor();
    const Cell spill = is_open(floor.level.tiles[creature.cell]) ? creature.cell : world.player.cell;
    for (const Object& object : floor.carried_by(creature)) floor.objects.push_back({spill, object});
    floor.plunder.erase(creature.id);
    add_to_score(world, world.mode.scoring == Scoring::Kills ? 1 : kind.points);
    events.emplace_back(CreatureKilled{creature});
    drop_salvage(world, creature, events);
    std::erase_if(floor.creatures, [id = creature.id](const Creature& other) { return other.id == id; });
    if (!kind.boss || !world.on_last_level()) return;
    world.over = Ending::Won;
    events.emplace_back(Won{});
}

void summon_round(World& world, Cell caller, Events& events) {
    const std::vector<Cell> places = Area::around(caller, kSummoningSteps).cells_where([&](Cell cell) {
        return world.level().tile_at(cell) == Tile::Floor && steps_between(cell, world.player.cell) > 1 &&
               creature_blocking(world, cell) == nullptr;
    });
    const std::optional<int> kind = draw_common_creature(world.mode, world.level_number, world.random);
    if (places.empty() || !kind) return;
    const Cell cell = world.random.pick(places);
    Creature& servant = world.floor().creatures.emplace_back(make_creature_of(world, *kind, cell, world.random));
    servant.ticks_to_act = ticks_per_act_of(world, servant);
    events.emplace_back(CreatureAppeared{servant});
    provoke(world, servant, events);
}

void enrage(World& world, Creature& boss, Events& events) {
    boss.enraged = true;
    boss.ticks_per_act = std::max(kLeastTicksPerAct, ticks_per_act_of(world, boss) * 2 / 3);
    events.emplace_back(BossEnraged{boss});
    const Cell caller = boss.cell;  // the list that holds the boss is about to grow
    for (int left = world.kind_of(boss).summons; left > 0; --left) summon_round(world, caller, events);
}

}  // namespace

// A hit always does some damage.
bool roll_attack(World& world, CreatureId target, Means means, const std::vector<DiceRoll>& dice, Events& events) {
    Creature& creature = creature_with(world, target);
    const Prowess prowess = prowess_of(world.player);
    const int chance =
        means == Means::Bolt ? 100 : chance_to_hit(prowess, creature.temper, is_in_light(world, creature.cell));
    int damage = 0;
    if (world.random.chance(chance, 100)) {
        for (const DiceRoll each : dice) damage += each.roll(world.random);
        damage = std::max(1, damage);
    }
    creature.health = std::max(0, creature.health - damage);
    events.emplace_back(Attacked{creature, means, chance, damage});
    if (creature.health == 0) {
        kill(world, creature, events);
    } else {
        provoke(world, creature, events);
        if (world.kind_of(creature).boss && !creature.enraged && 2 * creature.health <= creature.full_health)
            enrage(world, creature, events);
    }
    return damage > 0;
}

void attack(World& world, CreatureId target, Events& events) {
    const Direction away = direction_of(creature_with(world, target).cell - world.player.cell);
    const bool hit = roll_attack(world, target, Means::Blow, blow_of(world.mode, world.player), events);
    if (hit && world.mode.moves.strikes) shove(world, target, away, events);
}

bool shove(World& world, CreatureId target, Direction direction, Events& events) {
    const auto creature = std::ranges::find(world.floor().creatures, target, &Creature::id);
    if (creature == world.floor().creatures.end()) return false;
    const Cell from = creature->cell;
    const Cell to = from + direction;
    const Tile tile = world.level().tile_at(to);
    if (!(is_open(tile) || tile == Tile::Chasm) || is_bulkhead(tile) || is_door(tile) || is_taken(world, to))
        return false;

    creature->cell = to;
    if (creature->temper == Temper::WindingUp) start_hunting(world, *creature);
    events.emplace_back(CreatureShoved{*creature, from});
    if (tile == Tile::Chasm && !world.kind_of(*creature).flies) {
        creature->health = 0;
        events.emplace_back(CreatureFell{*creature});
        kill(world, *creature, events);
    }
    return true;
}

}  // namespace shadowlight
