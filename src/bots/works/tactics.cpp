#include "bots/works/tactics.hpp"

#include <limits>

#include "bots/bearings.hpp"
#include "grid/arc.hpp"
#include "levels/paths.hpp"
#include "rules/combat/stats.hpp"
#include "rules/player/movement.hpp"

namespace shadowlight::bots {
namespace {

// In a hundred, that a strike is tried.
constexpr int kOddsOfCertainty = 100;
constexpr int kOddsAfterTurning = 30;  // of one that meets a wall, and may go any way
constexpr int kOddsInRecoil = 30;
constexpr int kOddsIfReleased = 25;  // of one that shuns light, once it is out of the beam
constexpr int kOddsAfterWarning = 3;

int acts_in(const rules::CreatureKind& kind, int turns) {
    const int ticks =
        kind.speed.most() > 0 ? rules::kTicksAtSpeedOne / std::max(1, kind.speed.mean()) : kind.ticks_per_act;
    return (turns * rules::kTicksPerTurn + ticks - 1) / std::max(1, ticks);
}

bool could_strike_from(const KnownPlant& known_plant, const rules::CreatureKind& kind, Cell from, Cell target) {
    if (kind.shoots == 0) return steps_between(from, target) <= 1;
    return levels::has_clear_shot([&](Cell cell) { return known_plant.at(cell); }, from, target, kind.shoots);
}

bool could_go_on_to(const KnownPlant& known_plant, const rules::CreatureKind& kind, Cell cell) {
    const levels::Tile tile = known_plant.at(cell);
    return !levels::is_bulkhead(tile) &&
           (levels::is_open(tile) || (kind.flies && (tile == levels::Tile::Chasm || levels::is_furniture(tile))));
}

// That it comes to where it could strike at the target, in so many acts.
int odds_of_closing(const WorksContext& context, const SeenCreature& foe, Cell target, int acts) {
    const rules::CreatureKind& kind = context.kind_of(foe);
    if (!rules::keeps_a_course(kind.pursuit)) return steps_between(foe.cell, target) <= acts + 1 ? kOddsOfCertainty : 0;
    for (Cell cell = foe.cell; !could_strike_from(context.known_plant, kind, cell, target); --acts) {
        if (acts == 0) return 0;
        if (!could_go_on_to(context.known_plant, kind, cell + foe.course))
            return steps_between(cell, target) <= acts + 1 ? kOddsAfterTurning : 0;
        cell = cell + foe.course;
    }
    return kOddsOfCertainty;
}

bool is_held(const WorksContext& context, const SeenCreature& foe, const Exposure& exposure) {
    if (context.known_plant.is_lit(foe.cell)) return true;
    const rules::BeamRules& beam = context.mode.beam;
    return context.supplies.total_power() > 0 && is_within(foe.cell, exposure.cell, beam.reach) &&
           Arc(exposure.heading, beam.angle).contains(foe.cell - exposure.cell);
}

int odds_of_strike(const WorksContext& context, const SeenCreature& foe, const Exposure& exposure) {
    const rules::CreatureKind& kind = context.kind_of(foe);
    if (kind.shuns_light && is_held(context, foe, exposure)) return 0;
    if (foe.temper == rules::Temper::WindingUp)
        return odds_of_closing(context, foe, exposure.cell, kind.lunges ? acts_in(kind, exposure.turns) : 0);
    const int closing = odds_of_closing(context, foe, exposure.cell, acts_in(kind, exposure.turns));
    if (kind.warns && exposure.turns == 1)
        return closing * (kind.shuns_light ? kOddsIfReleased : kOddsAfterWarning) / 100;
    return foe.temper == rules::Temper::Recoiling ? closing * kOddsInRecoil / 100 : closing;
}

// All in hundredths of a point of sanity.
constexpr int kPriceOfStride = 40;
constexpr int kPriceOfMissile = 70;
constexpr int kPriceOfBeingHeard = 60;
constexpr int kPriceOfEffort = 2;  // which only settles ties
constexpr int kGainOfCrafting = 100;
constexpr int kGainOfCranking = 200;
constexpr int kGainOfPinning = 150;  // with a flare, for each other creature that there is to face

constexpr int kTurnsToHurry = 50;
constexpr int kHeardTooNear = 7;    // in tiles, to sprint
constexpr int kMaxBlowsToKill = 6;  // it does not begin on what would take more
constexpr int kDegreesOfAim = 5;

// Time grows dear as it lingers in a room, and far dearer as it dodges to and fro, so that no stand-off lasts.
int price_of_stride(const WorksContext& context) {
    return (kPriceOfStride + kPriceOfStride * context.turns_in_room / kTurnsToHurry) *
           (1 + context.returns * context.returns);
}

// What an attack is expected to do.
struct AttackOutcome {
    rules::CreatureId foe{};
    int odds_of_stopping = 0;  // its next strike, in a hundred
};

class WorksMoveChooser {
public:
    WorksMoveChooser(const WorksContext& context, const MoveCountMap& to_go)
        : context_(context), to_go_(to_go), here_(context.status.cell), price_of_stride_(price_of_stride(context)) {}

    WorksMove choose() {
        for (const Direction direction : kDirections) {
            weigh_step(direction);
            weigh_leap(direction);
            weigh_sprint(direction);
        }
        for (const SeenCreature& foe : context_.foes) {
            if (steps_between(foe.cell, here_) == 1) weigh_blow(foe);
            if (context_.policy.throws && context_.shares_room(foe, here_)) weigh_throws(foe);
        }
        weigh_standing();
        return best_;
    }

private:
    // `aside` is all that it costs besides time and danger, less what it gains.
    void weigh(const WorksMove& move, int strides_left, int extra_cost = 0, std::optional<AttackOutcome> outcome = {}) {
        int price = (strides_left + move.exposure.turns) * price_of_stride_ + extra_cost;
        for (const SeenCreature& foe : context_.foes) {
            if (price >= least_price_) return;
            const int stopped = outcome && outcome->foe == foe.id ? outcome->odds_of_stopping : 0;
            price += expected_harm(context_, foe, move.exposure) * (100 - stopped) / 100;
        }
        if (price >= least_price_) return;
        least_price_ = price;
        best_ = move;
    }

    Exposure ending_on(Cell cell, int heading, int turns = 1) const {
        return {cell, heading_to_hold(context_, cell).value_or(heading), turns};
    }

    // A machine is walked into only if it is what the bot has come for.
    void weigh_step(Direction direction) {
        const Cell toward = here_ + direction;
        const levels::Tile tile = context_.known_plant.at(toward);
        const bool takes_fuse = tile == levels::Tile::Switch || tile == levels::Tile::Generator;
        if (context_.is_occupied(toward) || (!context_.known_plant.can_pass(toward) && to_go_.at(toward) > 0)) return;
        if (takes_fuse && context_.supplies.count_of(rules::Effect::Fuse) == 0) return;
        const Exposure exposure = ending_on(levels::is_open(tile) ? toward : here_, heading_of(direction));
        weigh({rules::Step{direction, exposure.heading}, exposure}, to_go_.at(toward),
              is_diagonal(direction) ? kPriceOfEffort / 2 : 0);
    }

    void weigh_leap(Direction direction) {
        const std::optional<levels::LeapPath> leap = leap_by(context_.known_plant, here_, direction);
        if (!leap || !context_.mode.moves.leaps) return;
        const Exposure exposure = ending_on(leap->landing, heading_of(direction));
        weigh({rules::Leap{direction, exposure.heading}, exposure}, to_go_.at(leap->landing));
    }

    void weigh_sprint(Direction direction) {
        if (!context_.mode.moves.sprints || !context_.policy.sprints) return;
        Cell end = here_;
        for (int step = 0; step < rules::kSprintSteps; ++step) {
            end = end + direction;
            const levels::Tile tile = context_.known_plant.at(end);
            if (!context_.known_plant.is_seen(end) || !levels::is_open(tile) || tile == levels::Tile::Lift ||
                context_.is_occupied(end))
                return;
        }
        const bool is_overheard = std::ranges::count(context_.foes, rules::Temper::Idle, &SeenCreature::temper) > 0 ||
                                  std::ranges::any_of(context_.noises, [](const rules::Noise& noise) {
                                      return noise.distance <= kHeardTooNear;
                                  });
        const Exposure exposure = ending_on(end, heading_of(direction), 2);
        weigh({rules::Sprint{direction, exposure.heading}, exposure}, to_go_.at(end),
              is_overheard && context_.policy.evades ? kPriceOfBeingHeard : kPriceOfEffort);
    }

    static int odds_of_hitting(const SeenCreature& foe) { return rules::chance_to_hit({}, foe.temper, true); }

    static int odds_of_killing(const SeenCreature& foe, DiceRoll damage) {
        const int rolls = damage.most() - damage.least() + 1;
        return odds_of_hitting(foe) * std::clamp(damage.most() - foe.health + 1, 0, rolls) / rolls;
    }

    // The share of its death that the attack brings about.
    int gain_of_wounding(const SeenCreature& foe, int damage) const {
        if (foe.health > kMaxBlowsToKill * damage) return 0;
        const int whole = context_.supplies.worth_of_killing(context_.kind_of(foe)) * kPriceOfStride;
        return whole * odds_of_hitting(foe) / 100 * std::min(damage, foe.health) / std::max(1, foe.health);
    }

    void weigh_blow(const SeenCreature& foe) {
        const rules::MoveRules& moves = context_.mode.moves;
        const bool falls = context_.would_fall(foe, here_);
        const Cell behind = foe.cell + (foe.cell - here_);
        const bool loses_its_warning = moves.strikes && context_.kind_of(foe).warns &&
                                       levels::is_open(context_.known_plant.at(behind)) &&
                                       !context_.is_occupied(behind);
        const int stopping = falls || loses_its_warning ? odds_of_hitting(foe) : odds_of_killing(foe, moves.blow);
        const int strides_left = std::min(to_go_.at(here_), to_go_.at(foe.cell) + 1);
        const int gain = gain_of_wounding(foe, falls ? foe.health : moves.blow.mean()) +
                         (to_go_.at(foe.cell) < to_go_.at(here_) ? price_of_stride_ / 2 : 0);
        const int heading = heading_toward(foe.cell - here_);
        const rules::Command blow = moves.strikes ? rules::Command(rules::Strike{})
                                                  : rules::Command(rules::Step{direction_along(heading), heading});
        weigh({blow, {here_, heading}}, strides_left, -gain, AttackOutcome{foe.id, stopping});
    }

    void weigh_throws(const SeenCreature& foe) {
        const auto can_throw = [&](const rules::GearKind* gear) {
            return gear != nullptr && is_within(foe.cell, here_, gear->reach);
        };
        const auto throw_of = [&](const rules::GearKind& gear) {
            return WorksMove{rules::Shoot{}, {here_, heading_toward(foe.cell - here_, kDegreesOfAim)}, gear.sign};
        };
        if (const rules::GearKind* missile = context_.supplies.carried(rules::Effect::Missile); can_throw(missile))
            weigh(throw_of(*missile), to_go_.at(here_), kPriceOfMissile - gain_of_wounding(foe, missile->damage.mean()),
                  AttackOutcome{foe.id, odds_of_killing(foe, missile->damage)});
        if (!context_.kind_of(foe).shuns_light || context_.known_plant.is_lit(foe.cell)) return;
        if (const rules::GearKind* flare = context_.supplies.carried(rules::Effect::Flare); can_throw(flare))
            weigh(throw_of(*flare), to_go_.at(here_),
                  kPriceOfMissile - kGainOfPinning * (static_cast<int>(context_.foes.size()) - 1),
                  AttackOutcome{foe.id, 100});
    }

    void weigh_standing() {
        const Exposure exposure = ending_on(here_, context_.status.heading);
        const int strides_left = to_go_.at(here_);
        weigh({rules::Wait{}, exposure}, strides_left);
        if (const std::optional<char> sign = context_.supplies.next_to_craft())
            weigh({rules::Craft{*sign}, exposure}, strides_left, -kGainOfCrafting - price_of_stride_);
        const bool is_flat = context_.supplies.total_power() <= 1 && !context_.known_plant.is_lit(here_);
        if (is_flat && context_.mode.crank_power > 0 && context_.status.sanity > context_.mode.crank_sanity_cost)
            weigh({rules::Crank{}, exposure}, strides_left, -kGainOfCranking - price_of_stride_);
    }

    const WorksContext& context_;
    const MoveCountMap& to_go_;
    Cell here_;
    int price_of_stride_;
    WorksMove best_;
    int least_price_ = std::numeric_limits<int>::max();
};

}  // namespace

int expected_harm(const WorksContext& context, const SeenCreature& foe, const Exposure& exposure) {
    const int odds = context.policy.evades ? odds_of_strike(context, foe, exposure) : 0;
    if (odds == 0 || !context.shares_room(foe, exposure.cell)) return 0;
    const rules::CreatureKind& kind = context.kind_of(foe);
    return odds * std::max(kind.harm, kind.damage.mean());
}

std::optional<int> heading_to_hold(const WorksContext& context, Cell from) {
    if (!context.policy.holds_with_beam) return std::nullopt;
    for (const SeenCreature& foe : context.foes)
        if (context.kind_of(foe).shuns_light && !context.known_plant.is_lit(foe.cell) && context.shares_room(foe, from))
            return heading_toward(foe.cell - from);
    for (const rules::Noise& noise : context.noises) {
        const bool is_in_sight = std::ranges::count(context.foes, noise.id, &SeenCreature::id) > 0;
        if (context.mode.creatures[noise.kind].shuns_light && !is_in_sight && !context.known_plant.is_lit(from))
            return heading_of(noise.direction);
    }
    return std::nullopt;
}

WorksMove choose_works_move(const WorksContext& context, const MoveCountMap& to_go) {
    return WorksMoveChooser(context, to_go).choose();
}

}  // namespace shadowlight::bots
