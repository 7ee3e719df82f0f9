#include "rules/combat/creature_attacks.hpp"

#include "grid/arc.hpp"
#include "rules/combat/stats.hpp"
#include "rules/creatures/behaviour.hpp"
#include "rules/creatures/movement.hpp"
#include "rules/items/gear.hpp"
#include "rules/level_change.hpp"

namespace shadowlight::rules {
namespace {

// One turn's strikes. Those that it slays stay in the floor's list until it ends.
class CreatureAttacks {
public:
    CreatureAttacks(World& world, Events& events) : world_(world), events_(events) {}

    void run() {
        std::vector<Creature>& creatures = world_.floor().creatures;
        for (Creature& creature : creatures)
            if (!catcher_ && !is_slain(creature)) warn_or_strike(creature);
        if (!slain_.empty()) std::erase_if(creatures, [&](const Creature& creature) { return is_slain(creature); });
        if (catcher_ && world_.player.sanity > 0) restart_level(world_, *catcher_, events_);
    }

private:
    bool is_slain(const Creature& creature) const { return std::ranges::count(slain_, creature.id) > 0; }

    void warn_or_strike(Creature& creature) {
        const bool has_warned = creature.temper == Temper::WindingUp;
        if (!creature.acted || creature.cowed || (creature.temper != Temper::Hunting && !has_warned)) return;
        if (!can_reach_player(world_, creature)) {
            if (has_warned) start_hunting(world_, creature);
        } else if (has_warned || !world_.kind_of(creature).warns) {
            strike(creature);
        } else {
            creature.temper = Temper::WindingUp;
            if (world_.kind_of(creature).shoots > 0) creature.course = direction_of(world_.player.cell - creature.cell);
            events_.emplace_back(CreatureWarned{creature});
        }
    }

    void strike(Creature& creature) {
        const CreatureKind& kind = world_.kind_of(creature);
        creature.turns_held = 0;
        start_hunting(world_, creature);
        if (kind.recoil_turns > 0) {
            creature.temper = Temper::Recoiling;
            creature.turns_left = kind.recoil_turns;
        }
        if (kind.shoots > 0) events_.emplace_back(CreatureShot{creature, world_.player.cell});
        if (misses()) {
            events_.emplace_back(CreatureMissed{creature});
        } else if (const std::optional<int> defence = spend_gear(world_, is_defence)) {
            apply_defence(creature, *defence);
        } else {
            apply_hit(creature);
        }
        if (kind.dives && !is_slain(creature)) dive(world_, creature, events_);
    }

    bool misses() {
        return world_.mode.fights && !world_.random.chance(chance_to_be_hit(combat_stats_of(world_.player)), 100);
    }

    int roll_harm(const CreatureKind& kind) {
        if (kind.damage.most() > 0) return std::max(0, kind.damage.roll(world_.random));
        const Range harm = harm_of(world_.mode, kind, world_.level_number);
        return harm.least == harm.most ? harm.least : world_.random.within(harm);
    }

    void apply_hit(Creature& creature) {
        const CreatureKind& kind = world_.kind_of(creature);
        const bool was_alive = world_.player.sanity > 0;
        const int done = hurt_player(world_, roll_harm(kind));
        if (was_alive && world_.player.sanity <= 0) world_.killer = creature.kind;
        if (world_.mode.scoring == Scoring::Evasion) creature.has_hurt = true;
        if (kind.catches) catcher_ = creature;
        events_.emplace_back(CreatureStruck{creature, done});
        const int drained = std::min(kind.drains, world_.player.power);
        world_.player.power -= drained;
        if (drained > 0) events_.emplace_back(PowerDrained{creature, drained});
    }

    void apply_defence(const Creature& striker, int gear) {
        const GearKind& defence = world_.mode.gear[gear];
        events_.emplace_back(Defended{striker, gear});
        if (defence.effect == Effect::Slay) slay(striker, gear);
        if (defence.effect == Effect::Blast) blast(Area::around(world_.player.cell, defence.reach), gear);
    }

    void blast(Area area, int gear) {
        Floor& floor = world_.floor();
        area.clipped_to(floor.level.tiles.area()).for_each_cell([&](Cell cell) {
            levels::Tile& tile = floor.level.tiles[cell];
            if (tile == levels::Tile::Obstacle || tile == levels::Tile::Decoration || tile == levels::Tile::Spikes)
                tile = levels::Tile::Floor;
        });
        std::erase_if(floor.traps, [&](Cell trap) { return area.contains(trap); });
        events_.emplace_back(Blasted{area});
        for (const Creature& creature : floor.creatures)
            if (area.contains(creature.cell) && !is_slain(creature)) slay(creature, gear);
    }

    void slay(const Creature& creature, int gear) {
        slain_.push_back(creature.id);
        events_.emplace_back(CreatureSlain{creature, gear});
    }

    World& world_;
    Events& events_;
    std::vector<CreatureId> slain_;
    std::optional<Creature> catcher_;
};

}  // namespace

Range harm_of(const Mode& mode, const CreatureKind& kind, int level_number) {
    if (kind.damage.most() > 0) return {std::max(0, kind.damage.least()), std::max(0, kind.damage.most())};
    const int least = kind.harm + (mode.levels_per_harm > 0 ? level_number / mode.levels_per_harm : 0);
    return {least, least + kind.harm_spread};
}

// Rounded up, so that armour never makes a strike harmless.
int hurt_player(World& world, int harm) {
    if (world.mode.fights) harm = harm_after_defence(combat_stats_of(world.player), harm);
    const auto done = static_cast<int>((std::int64_t{harm} * boon_percent(world, Effect::Armour) + 99) / 100);
    world.player.sanity = std::max(world.player.sanity - done, -kMaxRoll);
    return done;
}

void run_creature_attacks(World& world, Events& events) { CreatureAttacks(world, events).run(); }

}  // namespace shadowlight::rules
