#include "bots/depths/combat.hpp"

#include "bots/bearings.hpp"
#include "grid/arc.hpp"
#include "rules/combat/creature_attacks.hpp"
#include "rules/combat/missiles.hpp"

namespace shadowlight::bots {
namespace {

// No number counts for more than this in a product, so that the wildest objects cannot overflow it.
constexpr int kMaxFactor = 2000;

// What is kept when the pack is full, in points of sanity.
constexpr int kWorthOfSomethingToUse = 60;
constexpr int kWorthOfSpareScroll = 1;

int doubled_mean(DiceRoll dice) { return dice.least() + dice.most(); }

int doubled_melee_damage(const rules::Mode& mode, const rules::Player& wearer) {
    int halves = 0;
    for (const DiceRoll dice : rules::melee_dice_of(mode, wearer)) halves += doubled_mean(dice);
    return std::max(2, halves);
}

// The harm that the wearer can expect to do before they fall, in no unit. A shot and a light are worth a little.
std::int64_t strength_of(const rules::Mode& mode, const rules::Player& wearer) {
    const rules::CombatStats combat_stats = rules::combat_stats_of(wearer);
    const std::optional<rules::Object>& ranged = wearer.worn[rules::slot_of(rules::ObjectType::Ranged)];
    const int ranged_damage = ranged ? doubled_mean(mode.objects[ranged->kind].damage) : 0;
    const int extras = 100 + std::clamp(ranged_damage, 0, 100) + rules::reach_of_worn_light(wearer);
    const std::int64_t offence = std::int64_t{std::min(doubled_melee_damage(mode, wearer), kMaxFactor)} *
                                 rules::chance_to_hit(combat_stats, rules::Temper::Hunting, true) * combat_stats.speed *
                                 extras;
    const int harm = rules::harm_after_defence(combat_stats, kMaxFactor) * rules::chance_to_be_hit(combat_stats);
    return offence * kMaxFactor / harm;
}

// Below this much sanity, nothing is saved for the boss.
constexpr int kDesperateSanity = 35;

// The whole heading that passes nearest to the middle of a tile this far off.
int heading_through(Cell offset) {
    constexpr int kHalfOctantDegrees = 23;
    const auto miss = [&](int heading) {
        const Cell ray = ray_along(wrap_heading(heading));
        return std::abs(ray.x * offset.y - ray.y * offset.x);
    };
    const int roughly = heading_of(direction_of(offset));
    int best = roughly;
    for (int heading = roughly - kHalfOctantDegrees; heading <= roughly + kHalfOctantDegrees; ++heading)
        if (miss(heading) < miss(best)) best = heading;
    return wrap_heading(best);
}

}  // namespace

Loadout::Loadout(const rules::Mode& mode, const Status& status)
    : mode_(mode),
      status_(status),
      wearer_{.worn = status.worn, .learning = status.learning},
      combat_stats_(rules::combat_stats_of(wearer_)) {}

// The slot with the highest score above 0.
template <typename Score>
std::optional<int> Loadout::best_carried(Score score) const {
    std::optional<int> best;
    std::int64_t highest = 0;
    for (int slot = 0; slot < std::ssize(status_.carried); ++slot) {
        const std::int64_t points = score(status_.carried[slot]);
        if (points <= highest) continue;
        highest = points;
        best = slot;
    }
    return best;
}

std::optional<int> Loadout::first(rules::ObjectType type) const {
    return best_carried([&](const rules::Object& object) { return kind_of(object).type == type ? 1 : 0; });
}

std::optional<int> Loadout::strongest_wand() const {
    return best_carried([&](const rules::Object& object) {
        return kind_of(object).type == rules::ObjectType::Wand ? doubled_mean(kind_of(object).damage) : 0;
    });
}

std::optional<int> Loadout::strongest_flask_within(int sanity) const {
    return best_carried([&](const rules::Object& object) {
        return kind_of(object).type == rules::ObjectType::Flask && object.attribute <= sanity ? object.attribute : 0;
    });
}

int Loadout::melee_damage() const { return doubled_melee_damage(mode_, wearer_); }

int Loadout::ranged_damage() const {
    const std::optional<rules::Object>& weapon = status_.worn[rules::slot_of(rules::ObjectType::Ranged)];
    const std::optional<int> quiver = first(rules::ObjectType::Ammunition);
    if (!weapon || !quiver) return 0;
    return doubled_mean(kind_of(*weapon).damage) + doubled_mean(kind_of(status_.carried[*quiver]).damage);
}

int Loadout::wand_damage() const {
    const std::optional<int> wand = strongest_wand();
    return wand ? doubled_mean(kind_of(status_.carried[*wand]).damage) : 0;
}

std::optional<int> Loadout::best_to_wear() const {
    const std::int64_t strength = strength_of(mode_, wearer_);
    return best_carried([&](const rules::Object& object) { return strength_with(object) - strength; });
}

// A third ring always replaces the first. If it was the second that should go, wearing the first again sees to that.
std::int64_t Loadout::strength_with(const rules::Object& object) const {
    std::int64_t most = 0;
    for (int slot = 0; slot < rules::kWornSlots; ++slot) {
        if (rules::type_in_slot(slot) != kind_of(object).type) continue;
        const bool would_go_on_bare_hand =
            rules::type_in_slot(slot) == rules::ObjectType::Ring && wearer_.worn[slot] && !wearer_.worn.back();
        if (would_go_on_bare_hand) continue;
        rules::Player trial = wearer_;
        trial.worn[slot] = object;
        most = std::max(most, strength_of(mode_, trial));
    }
    return most;
}

int Loadout::worth_of(const rules::Object& object) const {
    const rules::ObjectKind& kind = kind_of(object);
    const int uses = std::min(object.attribute, kMaxFactor);
    const int damage = std::clamp(kind.damage.mean(), 1, kMaxFactor);
    if (rules::is_wearable(kind.type))
        return strength_with(object) > strength_of(mode_, wearer_) ? kWorthOfSomethingToUse : 0;
    switch (kind.type) {
        case rules::ObjectType::Scroll: return kWorthOfSpareScroll;
        case rules::ObjectType::Flask: return uses;
        case rules::ObjectType::Ammunition:
        case rules::ObjectType::Wand: return uses * damage / 2;
        default: return kWorthOfSomethingToUse;
    }
}

std::optional<Loadout::Exchange> Loadout::exchange_for(const std::vector<rules::Object>& pile) const {
    if (pile.empty() || status_.carried.empty()) return std::nullopt;
    const auto worth = [this](const rules::Object& object) { return worth_of(object); };
    const auto worst = std::ranges::min_element(status_.carried, {}, worth);
    const auto best = std::ranges::max_element(pile, {}, worth);
    if (worth(*best) <= worth(*worst)) return std::nullopt;
    return Exchange{static_cast<int>(worst - status_.carried.begin()), static_cast<int>(best - pile.begin())};
}

CombatPlanner::CombatPlanner(const rules::Mode& mode, const Observation& observation, const KnownFloor& known_floor,
                             const Loadout& loadout, const std::vector<rules::CreatureId>& winding_up)
    : mode_(mode), status_(observation.status), known_floor_(known_floor), loadout_(loadout), winding_up_(winding_up) {
    std::ranges::copy_if(observation.creatures, std::back_inserter(foes_),
                         [&](const SeenCreature& creature) { return kind_of(creature).solid; });
    std::ranges::sort(foes_, {}, [&](const SeenCreature& foe) {
        const int toughness = kind_of(foe).boss ? foe.health / 2 : foe.health;  // to kill a boss ends the fight
        return std::tuple(steps_between(foe.cell, status_.cell), toughness, foe.id);
    });
}

std::optional<Commands> CombatPlanner::choose() const {
    if (foes_.empty()) return std::nullopt;
    const SeenCreature& foe = foes_.front();
    if (steps_between(foe.cell, status_.cell) > 1) return aim_at(foe);
    if (std::optional<Commands> retreat = step_back()) return retreat;
    if (std::optional<Commands> potion = drink()) return potion;
    return strike(foe);
}

// From those that have given their warning, or need give none.
int CombatPlanner::worst_this_turn() const {
    int harm = 0;
    for (const SeenCreature& foe : foes_) {
        const rules::CreatureKind& kind = kind_of(foe);
        if (steps_between(foe.cell, status_.cell) > 2 || (kind.warns && foe.temper != rules::Temper::WindingUp))
            continue;
        harm +=
            rules::harm_after_defence(loadout_.combat_stats(), rules::harm_of(mode_, kind, status_.level_number).most);
    }
    return harm;
}

bool CombatPlanner::is_worth_a_bolt(const SeenCreature& foe) const {
    const bool outlasts_a_blow = 2 * foe.health > loadout_.melee_damage();
    const bool is_dire = kind_of(foe).boss || kind_of(foe).unique || status_.sanity < kDesperateSanity;
    return is_dire && outlasts_a_blow && loadout_.wand_damage() > 0;
}

std::optional<Commands> CombatPlanner::drink() const {
    // In a long fight it drinks a strike early, since one flask may not make up for one strike.
    const bool is_long = foes_.size() > 1 || foes_.front().health > loadout_.melee_damage();
    if (status_.sanity > worst_this_turn() * (is_long ? 2 : 1)) return std::nullopt;
    const std::optional<int> flask = loadout_.strongest_flask_within(kMaxRoll);
    return flask ? std::optional(Commands{rules::Handle{rules::Verb::Use, *flask}}) : std::nullopt;
}

// From one that cannot lunge, once its strike is due. A slow one leaves time for a blow between warning and strike.
std::optional<Commands> CombatPlanner::step_back() const {
    const SeenCreature& foe = foes_.front();
    const rules::CreatureKind& kind = kind_of(foe);
    const bool is_slow = 2 * kind.ticks_per_act * loadout_.combat_stats().speed >= 3 * rules::kTicksAtSpeedOne;
    const bool is_due = foe.temper == rules::Temper::WindingUp && std::ranges::count(winding_up_, foe.id) > 0;
    if (kind.lunges || !is_slow || !is_due) return std::nullopt;
    for (const Direction direction : kDirections) {
        const Cell to = status_.cell + direction;
        const auto reaches = [&](const SeenCreature& other) { return steps_between(other.cell, to) <= 1; };
        if (known_floor_.is_known_open(to) && std::ranges::none_of(foes_, reaches))
            return Commands{rules::Step{direction, heading_through(foe.cell - to)}};
    }
    return std::nullopt;
}

std::optional<Commands> CombatPlanner::aim_at(const SeenCreature& foe) const {
    if (!known_floor_.is_known_open(foe.cell) || !is_within(foe.cell, status_.cell, rules::kMissileReach))
        return std::nullopt;
    const std::optional<int> wand = loadout_.strongest_wand();
    if (wand && is_worth_a_bolt(foe) && loadout_.wand_damage() > loadout_.ranged_damage())
        return facing(foe, rules::Handle{rules::Verb::Use, *wand});
    if (loadout_.ranged_damage() > 0) return facing(foe, rules::Shoot{});
    return std::nullopt;
}

Commands CombatPlanner::strike(const SeenCreature& foe) const {
    const bool is_in_the_open = known_floor_.is_known_open(foe.cell);
    const int chance = rules::chance_to_hit(loadout_.combat_stats(), foe.temper, true);
    const std::optional<int> wand = loadout_.strongest_wand();
    if (is_in_the_open && wand && is_worth_a_bolt(foe) &&
        100 * loadout_.wand_damage() > chance * loadout_.melee_damage())
        return facing(foe, rules::Handle{rules::Verb::Use, *wand});
    if (is_in_the_open && loadout_.ranged_damage() > loadout_.melee_damage() &&
        2 * foe.health > loadout_.melee_damage())
        return facing(foe, rules::Shoot{});
    const Direction direction = direction_of(foe.cell - status_.cell);
    return {rules::Step{direction, heading_of(direction)}};
}

Commands CombatPlanner::facing(const SeenCreature& foe, rules::Command command) const {
    const int degrees = degrees_between(status_.heading, heading_through(foe.cell - status_.cell));
    return degrees == 0 ? Commands{command} : Commands{rules::Look{degrees}, command};
}

}  // namespace shadowlight::bots
