#include "rules/combat/harm.hpp"

#include <algorithm>

#include "rules/combat/stats.hpp"
#include "rules/creatures/spawning.hpp"
#include "rules/items/effects.hpp"
#include "rules/items/ground.hpp"
#include "rules/scores.hpp"

namespace shadowlight::rules {
namespace {

// One of its kind's drops: where it died, or on the nearest ground. Over the middle of a chasm it is lost.
void spill_drop(World& world, const Creature& creature, Events& events) {
    const std::vector<std::string>& drops = world.kind_of(creature).drops;
    const std::vector<Cell> ground = Area::around(creature.cell, 1).cells_where([&](Cell cell) {
        return levels::is_open(world.level().tile_at(cell));
    });
    if (drops.empty() || ground.empty()) return;
    const Cell cell = std::ranges::min(ground, {}, [&](Cell near) {
        return std::pair(squared_distance(near, creature.cell), squared_distance(near, world.player.cell));
    });
    spill(world, cell, world.random.pick(drops), events);
    if (cell == world.player.cell) pick_up(world, events);
}

void reward_kill(World& world, const Creature& creature, Events& events) {
    const CreatureKind& kind = world.kind_of(creature);
    Floor& floor = world.floor();
    const Cell cell = levels::is_open(floor.level.tiles[creature.cell]) ? creature.cell : world.player.cell;
    for (const Item& item : floor.carried_by(creature)) floor.items.push_back({cell, item});
    spill_drop(world, creature, events);
    add_to_score(world, kind.kill_points);
    if (kind.boss && world.on_last_level()) end_game(world, Ending::Won, events);
}

}  // namespace

// Rounded up, so that armour never makes a strike harmless.
void hurt_player(World& world, int harm, const std::optional<Creature>& creature, Events& events) {
    Player& player = world.player;
    if (world.mode.fights) harm = harm_after_defence(combat_stats_of(player), harm);
    const auto done = static_cast<int>((std::int64_t{harm} * buff_percent(world, Effect::Armour) + 99) / 100);

    const std::optional fixture = creature ? std::nullopt : std::optional(world.level().tiles[player.cell]);
    if (player.sanity > 0 && player.sanity <= done)
        world.killer = {creature ? std::optional(creature->kind) : std::nullopt, fixture};
    player.sanity = std::max(player.sanity - done, -kMaxRoll);
    events.emplace_back(PlayerHurt{creature, fixture, creature ? creature->cell : player.cell, done});
}

void kill_creature(World& world, CreatureId id, CreatureDied::How how, Events& events) {
    const Creature* found = creature_with_id(world, id);
    if (found == nullptr) return;
    Creature creature = *found;
    creature.health = 0;
    std::vector<Creature>& creatures = world.floor().creatures;
    creatures.erase(creatures.begin() + (found - creatures.data()));
    events.emplace_back(CreatureDied{how, creature});

    const bool is_attack = how == CreatureDied::Killed || how == CreatureDied::Fell;
    if (is_attack || !world.mode.only_attacks_reward) reward_kill(world, creature, events);
    world.floor().loot.erase(id);
}

void end_game(World& world, Ending ending, Events& events) {
    if (world.over) return;
    world.over = ending;
    events.emplace_back(GameEnded{static_cast<GameEnded::How>(ending), world.level().tile_at(world.player.cell)});
}

}  // namespace shadowlight::rules
