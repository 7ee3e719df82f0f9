#include "rules/combat/creature_attacks.hpp"

#include <algorithm>

#include "grid/arc.hpp"
#include "levels/paths.hpp"
#include "rules/combat/harm.hpp"
#include "rules/combat/stats.hpp"
#include "rules/creatures/behaviour.hpp"
#include "rules/creatures/movement.hpp"
#include "rules/creatures/spawning.hpp"
#include "rules/items/inventory.hpp"
#include "rules/level_change.hpp"

namespace shadowlight::rules {
namespace {

DiceRoll damage_of(const Mode& mode, const CreatureKind& kind, int level_number) {
    DiceRoll damage = kind.damage;
    if (kind.damage_grows && mode.levels_per_harm > 0) damage.base += level_number / mode.levels_per_harm;
    return damage;
}

// One turn's strikes. A defence may kill any creature, so each is looked up afresh.
class CreatureAttacks {
public:
    CreatureAttacks(World& world, Events& events) : world_(world), events_(events) {}

    void run() {
        const auto is_ready = [](const Creature& creature) {
            return creature.acted && !creature.stunned &&
                   (creature.temper == Temper::Hunting || creature.temper == Temper::WindingUp);
        };
        for (const CreatureId id : creatures_where(world_, is_ready))
            if (Creature* creature = creature_with_id(world_, id); creature != nullptr && !catcher_ && !world_.over)
                warn_or_strike(*creature);
        if (catcher_ && world_.player.sanity > 0) restart_level(world_, *catcher_, events_);
    }

private:
    void warn_or_strike(Creature& creature) {
        const bool has_warned = creature.temper == Temper::WindingUp;
        if (!can_reach_player(world_, creature)) {
            if (has_warned) start_hunting(world_, creature);
        } else if (has_warned || !world_.kind_of(creature).warns) {
            strike(creature);
        } else {
            creature.temper = Temper::WindingUp;
            if (world_.kind_of(creature).shoots > 0) creature.course = direction_of(world_.player.cell - creature.cell);
            events_.emplace_back(CreatureAttacked{CreatureAttacked::Warned, creature});
        }
    }

    void strike(Creature& creature) {
        const CreatureKind& kind = world_.kind_of(creature);
        const CreatureId id = creature.id;
        creature.turns_held = 0;
        start_hunting(world_, creature);
        if (kind.recoil_turns > 0) {
            creature.temper = Temper::Recoiling;
            creature.turns_left = kind.recoil_turns;
        }

        if (kind.shoots > 0) events_.emplace_back(CreatureAttacked{CreatureAttacked::Shot, creature});
        if (misses()) {
            events_.emplace_back(CreatureAttacked{CreatureAttacked::Missed, creature});
        } else if (const std::optional<int> defence = first_stacked(world_, is_defence)) {
            parry(creature, *defence);
        } else {
            hit(creature);
        }
        if (Creature* survivor = kind.dives ? creature_with_id(world_, id) : nullptr) dive(world_, *survivor, events_);
    }

    bool misses() {
        return world_.mode.fights && !world_.random.chance(chance_to_be_hit(combat_stats_of(world_.player)), 100);
    }

    void hit(Creature& creature) {
        const CreatureKind& kind = world_.kind_of(creature);
        if (world_.mode.scoring == Scoring::Evasion) creature.has_hurt = true;
        if (kind.catches) catcher_ = creature;
        const int harm = damage_of(world_.mode, kind, world_.level_number).roll(world_.random);
        hurt_player(world_, std::max(0, harm), creature, events_);

        const int drained = std::min(kind.drains, world_.player.power);
        world_.player.power -= drained;
        if (drained > 0) events_.emplace_back(LightChanged{LightChanged::Drained, drained});
    }

    void parry(const Creature& striker, int item_kind) {
        const ItemKind& defence = world_.mode.items[item_kind];
        add_to_stack(world_.player.inventory, item_kind, -1);
        events_.emplace_back(CreatureAttacked{CreatureAttacked::Parried, striker, Item{item_kind}});
        if (defence.effect == Effect::Slay) kill_creature(world_, striker.id, CreatureDied::Slain, events_);
        if (defence.effect == Effect::Blast) blast(Area::around(world_.player.cell, defence.reach));
    }

    void blast(Area area) {
        Floor& floor = world_.floor();
        area.clipped_to(floor.level.tiles.area()).for_each_cell([&](Cell cell) {
            levels::Tile& tile = floor.level.tiles[cell];
            if (tile == levels::Tile::Obstacle || tile == levels::Tile::Decoration || tile == levels::Tile::Spikes)
                tile = levels::Tile::Floor;
        });
        std::erase_if(floor.traps, [&](Cell trap) { return area.contains(trap); });
        events_.emplace_back(TerrainChanged{TerrainChanged::Blasted, area});

        const auto is_within_blast = [&](const Creature& creature) { return area.contains(creature.cell); };
        for (const CreatureId id : creatures_where(world_, is_within_blast))
            kill_creature(world_, id, CreatureDied::Slain, events_);
    }

    World& world_;
    Events& events_;
    std::optional<Creature> catcher_;
};

}  // namespace

Range harm_of(const Mode& mode, const CreatureKind& kind, int level_number) {
    const DiceRoll damage = damage_of(mode, kind, level_number);
    return {std::max(0, damage.least()), std::max(0, damage.most())};
}

void run_creature_attacks(World& world, Events& events) { CreatureAttacks(world, events).run(); }

bool is_strike_coming(const World& world, Cell cell) {
    return std::ranges::any_of(world.floor().creatures, [&](const Creature& creature) {
        if (creature.temper != Temper::WindingUp) return false;
        const CreatureKind& kind = world.kind_of(creature);
        const auto tile_at = [&](Cell at) { return world.level().tile_at(at); };
        if (kind.shoots > 0) return levels::has_clear_shot(tile_at, creature.cell, cell, kind.shoots);
        const int acts = (ticks_of_turn(world) - 1) / ticks_per_act_of(world, creature) + 1;
        return steps_between(creature.cell, cell) <= 1 + (kind.lunges ? acts : 0);
    });
}

}  // namespace shadowlight::rules
