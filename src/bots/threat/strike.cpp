#include "bots/threat/strike.hpp"

#include "levels/paths.hpp"

namespace shadowlight::bots {
namespace {

constexpr int kSightingTurns = 3;

// All odds are per cent.
constexpr int kCertain = 100;
constexpr int kOddsAfterTurning = 30;  // of one that meets a wall, and may go any way
constexpr int kOddsInRecoil = 30;
constexpr int kOddsIfReleased = 25;  // of one that shuns light, once it is out of the beam
constexpr int kOddsAfterWarning = 3;

// By the steps between it and the player, for one that hunts at the player's speed. A warning from one that cannot
// lunge is dodged, given room.
constexpr std::array kOddsFromLunger{90, 90, 70, 12, 3};
constexpr std::array kOddsFromOther{12, 12, 5, 1, 0};
constexpr int kShareWhileIdle = 25;  // it must first notice the player
constexpr int kShareWhileRecoiling = 15;

// On a route, by the steps from one that lunges. Half as much for the others.
constexpr std::array kHazardNearHunter{12, 10, 6, 3, 1};

int ticks_per_act_of(const rules::CreatureKind& kind) {
    const bool is_rolled = kind.speed.most() > 0;
    return std::max(1, is_rolled ? rules::kTicksAtSpeedOne / std::max(1, kind.speed.mean()) : kind.ticks_per_act);
}

bool could_strike_from(const KnownMap& map, const rules::CreatureKind& kind, Cell from, Cell target) {
    if (kind.shoots == 0) return steps_between(from, target) <= 1;
    return levels::has_clear_shot([&](Cell cell) { return map.tile(cell); }, from, target, kind.shoots);
}

bool could_go_on_to(const KnownMap& map, const rules::CreatureKind& kind, Cell cell) {
    const levels::Tile tile = map.tile(cell);
    return !levels::is_bulkhead(tile) &&
           (levels::is_open(tile) || (kind.flies && (tile == levels::Tile::Chasm || levels::is_furniture(tile))));
}

// That it comes to where it could strike at the target, in so many acts.
int odds_of_closing(const Context& context, const SeenCreature& foe, Cell target, int acts) {
    const rules::CreatureKind& kind = context.kind_of(foe);
    if (!rules::keeps_a_course(kind.pursuit)) return steps_between(foe.cell, target) <= acts + 1 ? kCertain : 0;
    for (Cell cell = foe.cell; !could_strike_from(context.map, kind, cell, target); --acts) {
        if (acts == 0) return 0;
        if (!could_go_on_to(context.map, kind, cell + foe.course))
            return steps_between(cell, target) <= acts + 1 ? kOddsAfterTurning : 0;
        cell = cell + foe.course;
    }
    return kCertain;
}

int odds_from_predictable(const Context& context, const SeenCreature& foe, const Stance& stance) {
    const rules::CreatureKind& kind = context.kind_of(foe);
    const int ticks = ticks_per_act_of(kind);
    const int acts = (stance.turns * rules::kTicksPerTurn + ticks - 1) / ticks;
    if (foe.temper == rules::Temper::WindingUp)
        return odds_of_closing(context, foe, stance.cell, kind.lunges ? acts : 0);
    const int closing = odds_of_closing(context, foe, stance.cell, acts);
    if (kind.warns && stance.turns == 1)
        return closing * (kind.shuns_light ? kOddsIfReleased : kOddsAfterWarning) / 100;
    return foe.temper == rules::Temper::Recoiling ? closing * kOddsInRecoil / 100 : closing;
}

// `slowing` is the percentage that the beam adds to its time between acts.
int odds_from_hunter(const Context& context, const SeenCreature& foe, const Stance& stance, int slowing) {
    const rules::CreatureKind& kind = context.kind_of(foe);
    const int usual_pace =
        100 * rules::kTicksPerTurn / ticks_per_act_of(kind) * 100 / std::max(1, context.status.speed);
    const int pace = usual_pace * 100 / (100 + slowing);
    const int steps = steps_between(stance.cell, foe.cell);
    if (foe.temper == rules::Temper::WindingUp && steps <= (kind.lunges ? 2 : 1))
        return steps == 1 ? kCertain : std::min(kCertain, usual_pace);

    const int gap = std::max(0, pace > 100 && kind.lunges ? steps - 1 : steps);
    if (gap >= std::ssize(kOddsFromLunger)) return 0;
    const int odds = (kind.lunges ? kOddsFromLunger : kOddsFromOther)[gap] * std::min(100, pace) / 100;
    if (foe.temper == rules::Temper::Recoiling) return odds * kShareWhileRecoiling / 100;
    const int noticed_within = context.light_rules(stance.light).noticed_within;
    if (foe.temper != rules::Temper::Idle || is_within(stance.cell, foe.cell, noticed_within)) return odds;
    return odds * kShareWhileIdle / 100 / std::max(1, kind.wander_odds) / 2;
}

}  // namespace

Risk risk_of_strike(const Context& context, const Contact& contact, const Stance& stance) {
    const rules::CreatureKind& kind = context.kind_of(contact);
    const int age = context.status.turn - contact.seen_on;
    if (!contact.sighting || age > (is_predictable(kind) ? 0 : kSightingTurns) || context.status.frozen_turns > 1)
        return {};
    const SeenCreature& foe = *contact.sighting;
    if (kind.shuns_light && context.map.is_lit(foe.cell)) return {};
    const int odds =
        is_predictable(kind) ? odds_from_predictable(context, foe, stance) : odds_from_hunter(context, foe, stance, 0);
    if (odds == 0 || !context.map.shares_room(foe.cell, stance.cell)) return {};

    const auto cost_at = [&](int chance) { return context.costs.harm(kind) * chance / 100 / (1 + age); };
    if (age > 0 || context.status.total_power() == 0 || stance.light == rules::Light::Off) return {cost_at(odds)};
    const Bearings lighting = context.beam.lighting(foe.cell - stance.cell, stance.lowered);
    if (kind.shuns_light) return {cost_at(odds), 0, context.policy.watch == Watch::TheWay ? 0 : lighting};
    // High beam is for what already hunts: it is no reason to walk up to what does not.
    const int slowing = kind.slowed_by[static_cast<std::size_t>(stance.light)];
    if (slowing == 0 || is_predictable(kind) || foe.temper != rules::Temper::Hunting) return {cost_at(odds)};
    const int in_spill = kind.slowed_by[static_cast<std::size_t>(rules::Light::Low)];
    return {cost_at(odds), cost_at(odds_from_hunter(context, foe, stance, in_spill)), lighting,
            cost_at(odds_from_hunter(context, foe, stance, slowing)),
            stance.lowered ? 0 : context.beam.centring(foe.cell - stance.cell)};
}

void avoid_strike(std::vector<CellCost>& hazards, const Context& context, const Contact& contact) {
    const rules::CreatureKind& kind = context.kind_of(contact);
    if (!contact.sighting || context.status.turn - contact.seen_on > kSightingTurns || is_predictable(kind)) return;
    const Cell centre = contact.sighting->cell;
    const int radius = context.status.frozen_turns > 2 ? 0 : static_cast<int>(kHazardNearHunter.size()) - 1;
    Area::around(centre, radius).for_each_cell([&](Cell cell) {
        hazards.push_back({cell, kHazardNearHunter[steps_between(cell, centre)] / (kind.lunges ? 1 : 2)});
    });
}

}  // namespace shadowlight::bots
