#include "rules/chase.hpp"

#include "rules/crowd.hpp"
#include "rules/draught.hpp"
#include "rules/population.hpp"
#include "rules/sleep.hpp"

namespace shadowlight {
namespace {

constexpr std::size_t kFootprintsSearched = 64;

// The player's freshest footprint that leaves them their head start.
std::optional<Cell> place_behind_player(const World& world) {
    const int gap = std::max(world.mode.chase.head_start, kLeastJumpClearance + 1);
    const std::vector<Cell>& route = world.floor().route;
    const Crowd crowd(world);
    for (std::size_t back = 1; back <= std::min(route.size(), kFootprintsSearched); ++back) {
        const Cell cell = route[route.size() - back];
        const bool is_vacant = world.level().tile_at(cell) == Tile::Floor && !crowd.blocks(cell);
        if (is_vacant && steps_between(cell, world.player.cell) >= gap) return cell;
    }
    return std::nullopt;
}

void come_up_at(std::optional<Cell> cell, Creature& creature, Events& events) {
    if (!cell) return;
    const Cell from = std::exchange(creature.cell, *cell);
    events.emplace_back(CreatureJumped{creature, from});
}

}  // namespace

void begin_chase_if_near(World& world, Events& events) {
    if (world.chase_begun || !world.on_last_level()) return;
    std::vector<Creature>& creatures = world.floor().creatures;
    const auto gives_chase = [&](const Creature& creature) { return world.kind_of(creature).chase_ticks_per_act > 0; };
    if (std::ranges::none_of(creatures, gives_chase) || !is_near_ladder(world, world.mode.chase.ladder_within)) return;

    world.chase_begun = true;
    for (Creature& creature : creatures) {
        if (!gives_chase(creature)) continue;
        wake(world, creature, events);
        if (steps_between(creature.cell, world.player.cell) > world.mode.chase.head_start)
            come_up_at(place_behind_player(world), creature, events);
        creature.ticks_to_act = kTicksPerTurn;  // the player has a turn to hear it
        events.emplace_back(ChaseBegan{creature});
    }
}

void dive(World& world, Creature& creature, Events& events) {
    const std::optional<Cell> behind = world.chase_begun ? place_behind_player(world) : std::nullopt;
    come_up_at(behind ? behind : FreeHaunts(world).draw_landing_place(), creature, events);
}

}  // namespace shadowlight
