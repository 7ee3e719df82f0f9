#include "bots/depths/kit.hpp"

namespace shadowlight {
namespace {

// No number counts for more than this in a product, so that the wildest objects cannot overflow it.
constexpr int kMostThatCounts = 2000;

// What is kept when the pack is full, in points of sanity.
constexpr int kWorthOfSomethingToUse = 60;
constexpr int kWorthOfSpareScroll = 1;

int halves_of(DiceRoll dice) { return dice.least() + dice.most(); }

int halves_of_blow(const Mode& mode, const Player& wearer) {
    int halves = 0;
    for (const DiceRoll dice : blow_of(mode, wearer)) halves += halves_of(dice);
    return std::max(2, halves);
}

// The harm that the wearer can expect to do before they fall, in no unit. A shot and a light are worth a little.
std::int64_t might_of(const Mode& mode, const Player& wearer) {
    const Prowess prowess = prowess_of(wearer);
    const std::optional<Object>& ranged = wearer.worn[slot_of(ObjectType::Ranged)];
    const int shot = ranged ? halves_of(mode.objects[ranged->kind].damage) : 0;
    const int extras = 100 + std::clamp(shot, 0, 100) + reach_of_worn_light(wearer);
    const std::int64_t offence = std::int64_t{std::min(halves_of_blow(mode, wearer), kMostThatCounts)} *
                                 chance_to_hit(prowess, Temper::Hunting, true) * prowess.speed * extras;
    const int harm = harm_through(prowess, kMostThatCounts) * chance_to_be_hit(prowess);
    return offence * kMostThatCounts / harm;
}

}  // namespace

Kit::Kit(const Mode& mode, const Status& status)
    : mode_(mode),
      status_(status),
      wearer_{.worn = status.worn, .learning = status.learning},
      prowess_(prowess_of(wearer_)) {}

// The slot with the highest score above 0.
template <typename Score>
std::optional<int> Kit::best_carried(Score score) const {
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

std::optional<int> Kit::first(ObjectType type) const {
    return best_carried([&](const Object& object) { return kind_of(object).type == type ? 1 : 0; });
}

std::optional<int> Kit::strongest_wand() const {
    return best_carried([&](const Object& object) {
        return kind_of(object).type == ObjectType::Wand ? halves_of(kind_of(object).damage) : 0;
    });
}

std::optional<int> Kit::strongest_flask_within(int sanity) const {
    return best_carried([&](const Object& object) {
        return kind_of(object).type == ObjectType::Flask && object.attribute <= sanity ? object.attribute : 0;
    });
}

int Kit::blow() const { return halves_of_blow(mode_, wearer_); }

int Kit::shot() const {
    const std::optional<Object>& weapon = status_.worn[slot_of(ObjectType::Ranged)];
    const std::optional<int> quiver = first(ObjectType::Ammunition);
    if (!weapon || !quiver) return 0;
    return halves_of(kind_of(*weapon).damage) + halves_of(kind_of(status_.carried[*quiver]).damage);
}

int Kit::bolt() const {
    const std::optional<int> wand = strongest_wand();
    return wand ? halves_of(kind_of(status_.carried[*wand]).damage) : 0;
}

std::optional<int> Kit::best_to_wear() const {
    const std::int64_t might = might_of(mode_, wearer_);
    return best_carried([&](const Object& object) { return might_with(object) - might; });
}

// A third ring always replaces the first. If it was the second that should go, wearing the first again sees to that.
std::int64_t Kit::might_with(const Object& object) const {
    std::int64_t most = 0;
    for (int slot = 0; slot < kWornSlots; ++slot) {
        if (type_in_slot(slot) != kind_of(object).type) continue;
        const bool would_go_on_bare_hand =
            type_in_slot(slot) == ObjectType::Ring && wearer_.worn[slot] && !wearer_.worn.back();
        if (would_go_on_bare_hand) continue;
        Player trial = wearer_;
        trial.worn[slot] = object;
        most = std::max(most, might_of(mode_, trial));
    }
    return most;
}

int Kit::worth_of(const Object& object) const {
    const ObjectKind& kind = kind_of(object);
    const int uses = std::min(object.attribute, kMostThatCounts);
    const int damage = std::clamp(kind.damage.mean(), 1, kMostThatCounts);
    if (is_worn(kind.type)) return might_with(object) > might_of(mode_, wearer_) ? kWorthOfSomethingToUse : 0;
    switch (kind.type) {
        case ObjectType::Scroll: return kWorthOfSpareScroll;
        case ObjectType::Flask: return uses;
        case ObjectType::Ammunition:
        case ObjectType::Wand: return uses * damage / 2;
        default: return kWorthOfSomethingToUse;
    }
}

std::optional<Kit::Exchange> Kit::exchange_for(const std::vector<Object>& pile) const {
    if (pile.empty() || status_.carried.empty()) return std::nullopt;
    const auto worth = [this](const Object& object) { return worth_of(object); };
    const auto worst = std::ranges::min_element(status_.carried, {}, worth);
    const auto best = std::ranges::max_element(pile, {}, worth);
    if (worth(*best) <= worth(*worst)) return std::nullopt;
    return Exchange{static_cast<int>(worst - status_.carried.begin()), static_cast<int>(best - pile.begin())};
}

}  // namespace shadowlight
