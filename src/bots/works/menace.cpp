#include "bots/works/menace.hpp"

#include "bots/bearings.hpp"
#include "grid/arc.hpp"
#include "levels/line_of_fire.hpp"

namespace shadowlight {
namespace {

// In a hundred, that a strike is tried.
constexpr int kOddsOfCertainty = 100;
constexpr int kOddsAfterTurning = 30;  // of one that meets a wall, and may go any way
constexpr int kOddsInRecoil = 30;
constexpr int kOddsIfLoosed = 25;  // of one that shuns light, once it is out of the beam
constexpr int kOddsAfterWarning = 3;

int acts_in(const CreatureKind& kind, int turns) {
    const int ticks = kind.speed.most() > 0 ? kTicksAtSpeedOne / std::max(1, kind.speed.mean()) : kind.ticks_per_act;
    return (turns * kTicksPerTurn + ticks - 1) / std::max(1, ticks);
}

bool could_strike_from(const PlantNotes& notes, const CreatureKind& kind, Cell from, Cell target) {
    if (kind.shoots == 0) return steps_between(from, target) <= 1;
    return has_clear_shot([&](Cell cell) { return notes.at(cell); }, from, target, kind.shoots);
}

bool could_go_on_to(const PlantNotes& notes, const CreatureKind& kind, Cell cell) {
    const Tile tile = notes.at(cell);
    return !is_bulkhead(tile) && (is_open(tile) || (kind.flies && (tile == Tile::Chasm || is_furniture(tile))));
}

// That it comes to where it could strike at the target, in so many acts.
int odds_of_closing(const Shift& shift, const SeenCreature& foe, Cell target, int acts) {
    const CreatureKind& kind = shift.kind_of(foe);
    if (!keeps_a_course(kind.pursuit)) return steps_between(foe.cell, target) <= acts + 1 ? kOddsOfCertainty : 0;
    for (Cell cell = foe.cell; !could_strike_from(shift.notes, kind, cell, target); --acts) {
        if (acts == 0) return 0;
        if (!could_go_on_to(shift.notes, kind, cell + foe.course))
            return steps_between(cell, target) <= acts + 1 ? kOddsAfterTurning : 0;
        cell = cell + foe.course;
    }
    return kOddsOfCertainty;
}

bool is_held(const Shift& shift, const SeenCreature& foe, const Exposure& exposure) {
    if (shift.notes.is_lit(foe.cell)) return true;
    const BeamRules& beam = shift.mode.beam;
    return shift.provisions.power_in_hand() > 0 && is_within(foe.cell, exposure.cell, beam.reach) &&
           Arc(exposure.heading, beam.angle).contains(foe.cell - exposure.cell);
}

int odds_of_strike(const Shift& shift, const SeenCreature& foe, const Exposure& exposure) {
    const CreatureKind& kind = shift.kind_of(foe);
    if (kind.shuns_light && is_held(shift, foe, exposure)) return 0;
    if (foe.temper == Temper::WindingUp)
        return odds_of_closing(shift, foe, exposure.cell, kind.lunges ? acts_in(kind, exposure.turns) : 0);
    const int closing = odds_of_closing(shift, foe, exposure.cell, acts_in(kind, exposure.turns));
    if (kind.warns && exposure.turns == 1)
        return closing * (kind.shuns_light ? kOddsIfLoosed : kOddsAfterWarning) / 100;
    return foe.temper == Temper::Recoiling ? closing * kOddsInRecoil / 100 : closing;
}

}  // namespace

int menace_of(const Shift& shift, const SeenCreature& foe, const Exposure& exposure) {
    const int odds = shift.habits.evades ? odds_of_strike(shift, foe, exposure) : 0;
    if (odds == 0 || !shift.shares_room(foe, exposure.cell)) return 0;
    const CreatureKind& kind = shift.kind_of(foe);
    return odds * std::max(kind.harm, kind.damage.mean());
}

std::optional<int> heading_to_hold(const Shift& shift, Cell from) {
    if (!shift.habits.stares) return std::nullopt;
    for (const SeenCreature& foe : shift.foes)
        if (shift.kind_of(foe).shuns_light && !shift.notes.is_lit(foe.cell) && shift.shares_room(foe, from))
            return heading_toward(foe.cell - from);
    for (const Noise& noise : shift.noises) {
        const bool is_in_sight = std::ranges::count(shift.foes, noise.id, &SeenCreature::id) > 0;
        if (shift.mode.creatures[noise.kind].shuns_light && !is_in_sight && !shift.notes.is_lit(from))
            return heading_of(noise.direction);
    }
    return std::nullopt;
}

}  // namespace shadowlight
