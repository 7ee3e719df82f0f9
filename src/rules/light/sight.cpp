#include "rules/light/sight.hpp"

#include <cstdlib>

#include "rules/combat/stats.hpp"
#include "rules/creatures/behaviour.hpp"
#include "rules/items/effects.hpp"

namespace shadowlight::rules {
namespace {

// A creature that slips out of sight for no longer than this is no surprise when it is seen again.
constexpr int kSightingMemoryTurns = 10;

std::optional<Arc> core_of(const World& world) {
    const BeamRules& beam = world.mode.beam;
    if (beam.core == 0) return Arc(world.player.heading, beam.angle);
    if (std::abs(world.player.tilt) >= kLoweredFromDegrees) return std::nullopt;
    return Arc(world.player.heading, beam.core);
}

}  // namespace

int beam_reach_of(const World& world) {
    const BeamRules& beam = world.mode.beam;
    const bool is_lowered = beam.lowered_reach > 0 && std::abs(world.player.tilt) >= kLoweredFromDegrees;
    return is_lowered ? beam.lowered_reach : beam.reach;
}

FieldOfView view_from_player(const World& world, int radius) {
    const levels::Level& level = world.level();
    return {world.player.cell, radius, [&](Cell cell) { return levels::is_opaque(level.tile_at(cell)); }};
}

Eyesight::Eyesight(const World& world, int sweep)
    : eye_(world.player.cell),
      level_area_(world.level().tiles.area()),
      all_round_(world.mode.senses.sight + reach_of_worn_light(world.player)),
      beam_reach_(world.player.light == Light::Off ? std::nullopt : std::optional(beam_reach_of(world))),
      beam_arc_(world.player.heading, world.mode.beam.angle, sweep),
      core_arc_(core_of(world)),
      lamplight_(world),
      view_(view_from_player(
          world, std::max({all_round_, beam_reach_.value_or(0), lamplight_.is_dark() ? 0 : kLamplightSightRange}))) {}

bool Eyesight::lights(Cell cell) const {
    return beam_reach_ && view_.contains(cell) && is_within(cell, eye_, *beam_reach_) &&
           beam_arc_.contains(cell - eye_);
}

bool Eyesight::has_in_core(Cell cell) const { return core_arc_ && lights(cell) && core_arc_->contains(cell - eye_); }

bool Eyesight::sees(Cell cell) const {
    return lights(cell) ||
           (view_.contains(cell) && (is_within(cell, eye_, all_round_) || lamplight_.illuminates(cell)));
}

std::vector<Cell> Eyesight::seen_cells() const {
    std::vector<Cell> cells = view_.cells();
    std::erase_if(cells, [this](Cell cell) { return !level_area_.contains(cell) || !sees(cell); });
    return cells;
}

bool is_in_light(const World& world, Cell cell) {
    const int glow = reach_of_worn_light(world.player);
    return (glow > 0 && steps_between(cell, world.player.cell) <= glow) || Lamplight(world).illuminates(cell) ||
           Eyesight(world).lights(cell);
}

void observe(World& world, Events& events, int sweep) {
    const Eyesight eyesight(world, sweep);
    Floor& floor = world.floor();
    for (const Cell cell : eyesight.seen_cells()) floor.remembered[cell] = 1;

    for (Creature& creature : floor.creatures) {
        const bool was_in_beam = std::exchange(creature.in_beam, eyesight.lights(creature.cell));
        if (!eyesight.sees(creature.cell)) continue;
        const std::optional<int> last_seen = std::exchange(creature.last_seen, world.turn);
        if (!last_seen || world.turn - *last_seen > kSightingMemoryTurns)
            events.emplace_back(CreatureSighted{creature});
        if (creature.in_beam || world.kind_of(creature).boss) disturb(creature, events);
        if (creature.in_beam && !was_in_beam && creature.temper != Temper::Asleep && !is_frozen(world))
            events.emplace_back(CreatureLit{CreatureLit::Flinched, creature});
    }
}

}  // namespace shadowlight::rules
