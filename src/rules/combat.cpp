#include "rules/combat.hpp"

#include "rules/archery.hpp"
#include "rules/creatures.hpp"
#include "rules/pace.hpp"
#include "rules/population.hpp"
#include "rules/prowess.hpp"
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
    for (const Object& object : creature.carried) floor.objects.push_back({spill, object});
    add_to_score(world, kind.points);
    events.emplace_back(CreatureKilled{creature});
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

// A hit always does some damage.
bool roll_attack(World& world, CreatureId target, Means means, const std::vector<DiceRoll>& dice, Events& events) {
    Creature& creature = creature_with(world, target);
    const Prowess prowess = prowess_of(world.mode, world.player);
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

}  // namespace

bool is_in_light(const World& world, Cell cell) {
    const int glow = reach_of_worn_light(world.player);
    return (glow > 0 && steps_between(cell, world.player.cell) <= glow) || Eyesight(world).lights(cell);
}

void attack(World& world, CreatureId target, Events& events) {
    roll_attack(world, target, Means::Blow, prowess_of(world.mode, world.player).damage, events);
}

void cast_bolt(World& world, DiceRoll damage, Events& events) {
    const Flight flight = flight_of(world, kMissileReach);
    events.emplace_back(BoltCast{world.player.cell, flight.end});
    if (flight.target) roll_attack(world, *flight.target, Means::Bolt, {damage}, events);
}

Cost loose_missile(World& world, Events& events) {
    Player& player = world.player;
    const std::optional<Object>& weapon = player.worn[slot_of(ObjectType::Ranged)];
    const auto quiver = std::ranges::find_if(
        player.carried, [&](const Object& object) { return world.kind_of(object).type == ObjectType::Ammunition; });
    if (!weapon || quiver == player.carried.end()) {
        events.emplace_back(HandlingRefused{weapon ? Hindrance::NoAmmunition : Hindrance::NoRangedWeapon});
        return Cost::Free;
    }
    const std::vector<DiceRoll> dice{world.kind_of(*weapon).damage, world.kind_of(*quiver).damage};
    if (--quiver->attribute <= 0) player.carried.erase(quiver);

    const Flight flight = flight_of(world, kMissileReach);
    Events outcome;
    const bool hit = flight.target && roll_attack(world, *flight.target, Means::Shot, dice, outcome);
    events.emplace_back(ArrowShot{player.cell, flight.end, hit});
    events.insert(events.end(), outcome.begin(), outcome.end());
    return Cost::Turn;
}

}  // namespace shadowlight
