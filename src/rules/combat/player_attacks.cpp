#include "rules/combat/player_attacks.hpp"

#include "grid/arc.hpp"
#include "rules/combat/harm.hpp"
#include "rules/combat/stats.hpp"
#include "rules/creatures/behaviour.hpp"
#include "rules/creatures/movement.hpp"
#include "rules/creatures/spawning.hpp"
#include "rules/fixtures/fixtures.hpp"
#include "rules/light/sight.hpp"
#include "rules/scores.hpp"
#include "rules/stocking.hpp"

namespace shadowlight::rules {
namespace {

constexpr int kSummoningSteps = 3;  // from the one that calls

void provoke(const World& world, Creature& creature, Events& events) {
    wake(world, creature, events);
    if (creature.temper == Temper::Idle) start_hunting(world, creature);
    creature.quarry = world.player.cell;
    creature.searching = false;
}

void summon_near(World& world, Cell caller, Events& events) {
    const std::vector<Cell> places = Area::around(caller, kSummoningSteps).cells_where([&](Cell cell) {
        return world.level().tile_at(cell) == levels::Tile::Floor && steps_between(cell, world.player.cell) > 1 &&
               creature_blocking(world, cell) == nullptr;
    });
    const std::optional<int> kind = pick_common_creature(world.mode, world.level_number, world.random);
    if (places.empty() || !kind) return;
    const Cell cell = world.random.pick(places);
    Creature& minion = world.floor().creatures.emplace_back(make_creature_of(world, *kind, cell, world.random));
    minion.ticks_to_act = ticks_per_act_of(world, minion);
    events.emplace_back(CreatureMoved{CreatureMoved::Appeared, minion, minion.cell});
    provoke(world, minion, events);
}

void enrage(World& world, Creature& boss, Events& events) {
    boss.enraged = true;
    boss.ticks_per_act = std::max(kMinTicksPerAct, ticks_per_act_of(world, boss) * 2 / 3);
    events.emplace_back(CreatureRoused{CreatureRoused::Enraged, boss});
    const Cell caller = boss.cell;  // the list that holds the boss is about to grow
    for (int left = world.kind_of(boss).summons; left > 0; --left) summon_near(world, caller, events);
}

}  // namespace

// A hit always does some damage.
bool roll_attack(World& world, CreatureId target, CreatureHurt::How how, const std::vector<DiceRoll>& dice,
                 Events& events) {
    Creature& creature = *creature_with_id(world, target);
    const CombatStats combat_stats = combat_stats_of(world.player);
    const int chance = how == CreatureHurt::Bolt
                           ? 100
                           : chance_to_hit(combat_stats, creature.temper, is_in_light(world, creature.cell));
    int damage = 0;
    if (world.random.chance(chance, 100)) {
        for (const DiceRoll each : dice) damage += each.roll(world.random);
        damage = std::max(1, damage);
    }
    if (creature.full_health == 0) damage = std::max(1, damage);  // where nobody fights, nothing is missed
    creature.health = std::max(0, creature.health - damage);
    events.emplace_back(CreatureHurt{how, creature, chance, damage});
    if (creature.health == 0) {
        kill_creature(world, target, CreatureDied::Killed, events);
    } else {
        provoke(world, creature, events);
        if (world.kind_of(creature).boss && !creature.enraged && 2 * creature.health <= creature.full_health)
            enrage(world, creature, events);
    }
    return damage > 0;
}

void attack(World& world, CreatureId target, Events& events) {
    const Direction away = direction_of(creature_with_id(world, target)->cell - world.player.cell);
    const bool hit = roll_attack(world, target, CreatureHurt::Blow, melee_dice_of(world.mode, world.player), events);
    if (hit && world.mode.moves.strikes) shove(world, target, away, events);
}

bool shove(World& world, CreatureId target, Direction direction, Events& events) {
    Creature* creature = creature_with_id(world, target);
    if (creature == nullptr) return false;
    const Cell from = creature->cell;
    const Cell to = from + direction;
    const levels::Tile tile = world.level().tile_at(to);
    if (!(levels::is_open(tile) || tile == levels::Tile::Chasm) || levels::is_bulkhead(tile) || levels::is_door(tile) ||
        is_occupied(world, to))
        return false;

    creature->cell = to;
    if (creature->temper == Temper::WindingUp) start_hunting(world, *creature);
    events.emplace_back(CreatureMoved{CreatureMoved::Shoved, *creature, from});
    if (tile == levels::Tile::Chasm && !world.kind_of(*creature).flies)
        kill_creature(world, target, CreatureDied::Fell, events);
    return true;
}

std::optional<Cell> strike_target(const World& world) {
    if (!world.mode.moves.strikes) return std::nullopt;
    const Player& player = world.player;
    const Direction ahead = direction_along(player.heading);
    const int lean = wrap_heading(player.heading - heading_of(ahead)) < 180 ? 1 : -1;
    const std::array cells{player.cell + ahead, player.cell + rotated(ahead, lean),
                           player.cell + rotated(ahead, -lean)};
    for (const Cell cell : cells)
        if (is_occupied(world, cell)) return cell;
    for (const Cell cell : cells)
        if (const FixtureKind* fixture = fixture_at(world, cell); fixture != nullptr && fixture->breaks) return cell;
    return std::nullopt;
}

Cost strike_ahead(World& world, Events& events) {
    if (!world.mode.moves.strikes && !world.mode.fights) return Cost::Free;
    const std::optional<Cell> target = strike_target(world);
    events.emplace_back(
        PlayerSwung{target.value_or(world.player.cell + direction_along(world.player.heading)), target.has_value()});
    if (!world.mode.moves.strikes) return Cost::Free;
    if (!target) return Cost::Turn;
    if (const Creature* foe = creature_blocking(world, *target)) {
        attack(world, foe->id, events);
    } else {
        use_fixture(world, *target, events);
    }
    return Cost::Turn;
}

}  // namespace shadowlight::rules
