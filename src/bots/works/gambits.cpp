#include "bots/works/gambits.hpp"

#include <limits>

#include "bots/bearings.hpp"
#include "rules/agility.hpp"
#include "rules/prowess.hpp"

namespace shadowlight {
namespace {

// All in hundredths of a point of sanity.
constexpr int kPriceOfStride = 40;
constexpr int kPriceOfMissile = 70;
constexpr int kPriceOfBeingHeard = 60;
constexpr int kPriceOfEffort = 2;  // which only settles ties
constexpr int kGainOfCrafting = 100;
constexpr int kGainOfCranking = 200;
constexpr int kGainOfPinning = 150;  // with a flare, for each other creature that there is to face

constexpr int kTurnsToHurry = 50;
constexpr int kHeardTooNear = 7;     // in tiles, to sprint
constexpr int kMostBlowsToKill = 6;  // it does not begin on what would take more
constexpr int kDegreesOfAim = 5;

// Time grows dear as it lingers in a room, and far dearer as it dodges to and fro, so that no stand-off lasts.
int price_of_stride(const Shift& shift) {
    return (kPriceOfStride + kPriceOfStride * shift.turns_in_room / kTurnsToHurry) *
           (1 + shift.returns * shift.returns);
}

// What an attack is expected to do.
struct Prospect {
    CreatureId foe{};
    int odds_of_stopping = 0;  // its next strike, in a hundred
};

class GambitChooser {
public:
    GambitChooser(const Shift& shift, const StrideMap& to_go)
        : shift_(shift), to_go_(to_go), here_(shift.status.cell), price_of_stride_(price_of_stride(shift)) {}

    Gambit choose() {
        for (const Direction direction : kDirections) {
            weigh_step(direction);
            weigh_leap(direction);
            weigh_sprint(direction);
        }
        for (const SeenCreature& foe : shift_.foes) {
            if (steps_between(foe.cell, here_) == 1) weigh_blow(foe);
            if (shift_.habits.throws && shift_.shares_room(foe, here_)) weigh_throws(foe);
        }
        weigh_standing();
        return best_;
    }

private:
    // `aside` is all that it costs besides time and danger, less what it gains.
    void weigh(const Gambit& gambit, int strides_left, int aside = 0, std::optional<Prospect> prospect = {}) {
        int price = (strides_left + gambit.exposure.turns) * price_of_stride_ + aside;
        for (const SeenCreature& foe : shift_.foes) {
            if (price >= least_price_) return;
            const int stopped = prospect && prospect->foe == foe.id ? prospect->odds_of_stopping : 0;
            price += menace_of(shift_, foe, gambit.exposure) * (100 - stopped) / 100;
        }
        if (price >= least_price_) return;
        least_price_ = price;
        best_ = gambit;
    }

    Exposure ending_on(Cell cell, int heading, int turns = 1) const {
        return {cell, heading_to_hold(shift_, cell).value_or(heading), turns};
    }

    // A machine is walked into only if it is what the bot has come for.
    void weigh_step(Direction direction) {
        const Cell toward = here_ + direction;
        const Tile tile = shift_.notes.at(toward);
        const bool takes_fuse = tile == Tile::Switch || tile == Tile::Generator;
        if (shift_.is_taken(toward) || (!shift_.notes.can_pass(toward) && to_go_.at(toward) > 0)) return;
        if (takes_fuse && shift_.provisions.count_of(Effect::Fuse) == 0) return;
        const Exposure exposure = ending_on(is_open(tile) ? toward : here_, heading_of(direction));
        weigh({Step{direction, exposure.heading}, exposure}, to_go_.at(toward),
              is_diagonal(direction) ? kPriceOfEffort / 2 : 0);
    }

    void weigh_leap(Direction direction) {
        const std::optional<LeapPath> leap = leap_by(shift_.notes, here_, direction);
        if (!leap || !shift_.mode.moves.leaps) return;
        const Exposure exposure = ending_on(leap->landing, heading_of(direction));
        weigh({Leap{direction, exposure.heading}, exposure}, to_go_.at(leap->landing));
    }

    void weigh_sprint(Direction direction) {
        if (!shift_.mode.moves.sprints || !shift_.habits.sprints) return;
        Cell end = here_;
        for (int step = 0; step < kSprintSteps; ++step) {
            end = end + direction;
            const Tile tile = shift_.notes.at(end);
            if (!shift_.notes.is_seen(end) || !is_open(tile) || tile == Tile::Lift || shift_.is_taken(end)) return;
        }
        const bool is_overheard =
            std::ranges::count(shift_.foes, Temper::Idle, &SeenCreature::temper) > 0 ||
            std::ranges::any_of(shift_.noises, [](const Noise& noise) { return noise.distance <= kHeardTooNear; });
        const Exposure exposure = ending_on(end, heading_of(direction), 2);
        weigh({Sprint{direction, exposure.heading}, exposure}, to_go_.at(end),
              is_overheard && shift_.habits.evades ? kPriceOfBeingHeard : kPriceOfEffort);
    }

    static int odds_of_hitting(const SeenCreature& foe) { return chance_to_hit({}, foe.temper, true); }

    static int odds_of_killing(const SeenCreature& foe, DiceRoll damage) {
        const int rolls = damage.most() - damage.least() + 1;
        return odds_of_hitting(foe) * std::clamp(damage.most() - foe.health + 1, 0, rolls) / rolls;
    }

    // The share of its death that the attack brings about.
    int gain_of_wounding(const SeenCreature& foe, int damage) const {
        if (foe.health > kMostBlowsToKill * damage) return 0;
        const int whole = shift_.provisions.worth_of_killing(shift_.kind_of(foe)) * kPriceOfStride;
        return whole * odds_of_hitting(foe) / 100 * std::min(damage, foe.health) / std::max(1, foe.health);
    }

    void weigh_blow(const SeenCreature& foe) {
        const MoveRules& moves = shift_.mode.moves;
        const bool falls = shift_.would_fall(foe, here_);
        const Cell behind = foe.cell + (foe.cell - here_);
        const bool loses_its_warning =
            moves.strikes && shift_.kind_of(foe).warns && is_open(shift_.notes.at(behind)) && !shift_.is_taken(behind);
        const int stopping = falls || loses_its_warning ? odds_of_hitting(foe) : odds_of_killing(foe, moves.blow);
        const int strides_left = std::min(to_go_.at(here_), to_go_.at(foe.cell) + 1);
        const int gain = gain_of_wounding(foe, falls ? foe.health : moves.blow.mean()) +
                         (to_go_.at(foe.cell) < to_go_.at(here_) ? price_of_stride_ / 2 : 0);
        const int heading = heading_toward(foe.cell - here_);
        const Command blow = moves.strikes ? Command(Strike{}) : Command(Step{direction_along(heading), heading});
        weigh({blow, {here_, heading}}, strides_left, -gain, Prospect{foe.id, stopping});
    }

    void weigh_throws(const SeenCreature& foe) {
        const auto can_throw = [&](const GearKind* gear) {
            return gear != nullptr && is_within(foe.cell, here_, gear->reach);
        };
        const auto throw_of = [&](const GearKind& gear) {
            return Gambit{Shoot{}, {here_, heading_toward(foe.cell - here_, kDegreesOfAim)}, gear.sign};
        };
        if (const GearKind* missile = shift_.provisions.carried(Effect::Missile); can_throw(missile))
            weigh(throw_of(*missile), to_go_.at(here_), kPriceOfMissile - gain_of_wounding(foe, missile->damage.mean()),
                  Prospect{foe.id, odds_of_killing(foe, missile->damage)});
        if (!shift_.kind_of(foe).shuns_light || shift_.notes.is_lit(foe.cell)) return;
        if (const GearKind* flare = shift_.provisions.carried(Effect::Flare); can_throw(flare))
            weigh(throw_of(*flare), to_go_.at(here_),
                  kPriceOfMissile - kGainOfPinning * (static_cast<int>(shift_.foes.size()) - 1), Prospect{foe.id, 100});
    }

    void weigh_standing() {
        const Exposure exposure = ending_on(here_, shift_.status.heading);
        const int strides_left = to_go_.at(here_);
        weigh({Wait{}, exposure}, strides_left);
        if (const std::optional<char> sign = shift_.provisions.next_to_craft())
            weigh({Craft{*sign}, exposure}, strides_left, -kGainOfCrafting - price_of_stride_);
        const bool is_flat = shift_.provisions.power_in_hand() <= 1 && !shift_.notes.is_lit(here_);
        if (is_flat && shift_.mode.crank_power > 0 && shift_.status.sanity > shift_.mode.crank_sanity_cost)
            weigh({Crank{}, exposure}, strides_left, -kGainOfCranking - price_of_stride_);
    }

    const Shift& shift_;
    const StrideMap& to_go_;
    Cell here_;
    int price_of_stride_;
    Gambit best_;
    int least_price_ = std::numeric_limits<int>::max();
};

}  // namespace

Gambit choose_gambit(const Shift& shift, const StrideMap& to_go) { return GambitChooser(shift, to_go).choose(); }

}  // namespace shadowlight
