#include "bots/depths/skirmish.hpp"

#include "bots/bearings.hpp"
#include "grid/arc.hpp"
#include "rules/blows.hpp"
#include "rules/missiles.hpp"

namespace shadowlight {
namespace {

// Below this much sanity, nothing is saved for the boss.
constexpr int kDesperateSanity = 35;

// The whole heading that passes nearest to the middle of a tile this far off.
int heading_through(Cell offset) {
    constexpr int kHalfOfAnEighth = 23;
    const auto miss = [&](int heading) {
        const Cell ray = ray_along(wrap_heading(heading));
        return std::abs(ray.x * offset.y - ray.y * offset.x);
    };
    const int roughly = heading_of(direction_of(offset));
    int best = roughly;
    for (int heading = roughly - kHalfOfAnEighth; heading <= roughly + kHalfOfAnEighth; ++heading)
        if (miss(heading) < miss(best)) best = heading;
    return wrap_heading(best);
}

}  // namespace

Skirmish::Skirmish(const Mode& mode, const Observation& observation, const FloorNotes& notes, const Kit& kit,
                   const std::vector<CreatureId>& winding_up)
    : mode_(mode), status_(observation.status), notes_(notes), kit_(kit), winding_up_(winding_up) {
    std::ranges::copy_if(observation.creatures, std::back_inserter(foes_),
                         [&](const SeenCreature& creature) { return kind_of(creature).solid; });
    std::ranges::sort(foes_, {}, [&](const SeenCreature& foe) {
        const int toughness = kind_of(foe).boss ? foe.health / 2 : foe.health;  // to kill a boss ends the fight
        return std::tuple(steps_between(foe.cell, status_.cell), toughness, foe.id);
    });
}

std::optional<Commands> Skirmish::choose() const {
    if (foes_.empty()) return std::nullopt;
    const SeenCreature& foe = foes_.front();
    if (steps_between(foe.cell, status_.cell) > 1) return aim_at(foe);
    if (std::optional<Commands> retreat = step_back()) return retreat;
    if (std::optional<Commands> draught = drink()) return draught;
    return strike(foe);
}

// From those that have given their warning, or need give none.
int Skirmish::worst_this_turn() const {
    int harm = 0;
    for (const SeenCreature& foe : foes_) {
        const CreatureKind& kind = kind_of(foe);
        if (steps_between(foe.cell, status_.cell) > 2 || (kind.warns && foe.temper != Temper::WindingUp)) continue;
        harm += harm_through(kit_.prowess(), harm_of(mode_, kind, status_.level_number).most);
    }
    return harm;
}

bool Skirmish::is_worth_a_bolt(const SeenCreature& foe) const {
    const bool outlasts_a_blow = 2 * foe.health > kit_.blow();
    const bool is_dire = kind_of(foe).boss || kind_of(foe).unique || status_.sanity < kDesperateSanity;
    return is_dire && outlasts_a_blow && kit_.bolt() > 0;
}

std::optional<Commands> Skirmish::drink() const {
    // In a long fight it drinks a strike early, since one flask may not make up for one strike.
    const bool is_long = foes_.size() > 1 || foes_.front().health > kit_.blow();
    if (status_.sanity > worst_this_turn() * (is_long ? 2 : 1)) return std::nullopt;
    const std::optional<int> flask = kit_.strongest_flask_within(kGreatestRoll);
    return flask ? std::optional(Commands{Handle{Verb::Use, *flask}}) : std::nullopt;
}

// From one that cannot lunge, once its strike is due. A slow one leaves time for a blow between warning and strike.
std::optional<Commands> Skirmish::step_back() const {
    const SeenCreature& foe = foes_.front();
    const CreatureKind& kind = kind_of(foe);
    const bool is_slow = 2 * kind.ticks_per_act * kit_.prowess().speed >= 3 * kTicksAtSpeedOne;
    const bool is_due = foe.temper == Temper::WindingUp && std::ranges::count(winding_up_, foe.id) > 0;
    if (kind.lunges || !is_slow || !is_due) return std::nullopt;
    for (const Direction direction : kDirections) {
        const Cell to = status_.cell + direction;
        const auto reaches = [&](const SeenCreature& other) { return steps_between(other.cell, to) <= 1; };
        if (notes_.is_known_open(to) && std::ranges::none_of(foes_, reaches))
            return Commands{Step{direction, heading_through(foe.cell - to)}};
    }
    return std::nullopt;
}

std::optional<Commands> Skirmish::aim_at(const SeenCreature& foe) const {
    if (!notes_.is_known_open(foe.cell) || !is_within(foe.cell, status_.cell, kMissileReach)) return std::nullopt;
    const std::optional<int> wand = kit_.strongest_wand();
    if (wand && is_worth_a_bolt(foe) && kit_.bolt() > kit_.shot()) return facing(foe, Handle{Verb::Use, *wand});
    if (kit_.shot() > 0) return facing(foe, Shoot{});
    return std::nullopt;
}

Commands Skirmish::strike(const SeenCreature& foe) const {
    const bool is_in_the_open = notes_.is_known_open(foe.cell);
    const int chance = chance_to_hit(kit_.prowess(), foe.temper, true);
    const std::optional<int> wand = kit_.strongest_wand();
    if (is_in_the_open && wand && is_worth_a_bolt(foe) && 100 * kit_.bolt() > chance * kit_.blow())
        return facing(foe, Handle{Verb::Use, *wand});
    if (is_in_the_open && kit_.shot() > kit_.blow() && 2 * foe.health > kit_.blow()) return facing(foe, Shoot{});
    const Direction direction = direction_of(foe.cell - status_.cell);
    return {Step{direction, heading_of(direction)}};
}

Commands Skirmish::facing(const SeenCreature& foe, Command command) const {
    const int degrees = degrees_between(status_.heading, heading_through(foe.cell - status_.cell));
    return degrees == 0 ? Commands{command} : Commands{Look{degrees}, command};
}

}  // namespace shadowlight
