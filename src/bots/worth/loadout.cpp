#include "bots/worth/loadout.hpp"

namespace shadowlight::bots {
namespace {

// No number counts for more than this in a product, so that the wildest items cannot overflow it.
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
    const std::optional<rules::Item>& ranged = wearer.inventory.worn[rules::slot_of(rules::ItemType::Ranged)];
    const int ranged_damage = ranged ? doubled_mean(mode.items[ranged->kind].damage) : 0;
    const int extras = 100 + std::clamp(ranged_damage, 0, 100) + rules::reach_of_worn_light(wearer);
    const std::int64_t offence = std::int64_t{std::min(doubled_melee_damage(mode, wearer), kMaxFactor)} *
                                 rules::chance_to_hit(combat_stats, rules::Temper::Hunting, true) * combat_stats.speed *
                                 extras;
    const int harm = rules::harm_after_defence(combat_stats, kMaxFactor) * rules::chance_to_be_hit(combat_stats);
    return offence * kMaxFactor / harm;
}

}  // namespace

Loadout::Loadout(const rules::Mode& mode, const Status& status)
    : mode_(mode),
      status_(status),
      wearer_{.learning = status.learning, .inventory = {.worn = status.inventory.worn}},
      combat_stats_(rules::combat_stats_of(wearer_)) {}

// The slot with the highest score above 0.
template <typename Score>
std::optional<int> Loadout::best_carried(Score score) const {
    std::optional<int> best;
    std::int64_t highest = 0;
    for (int slot = 0; slot < std::ssize(status_.inventory.carried); ++slot) {
        const std::int64_t points = score(status_.inventory.carried[slot]);
        if (points <= highest) continue;
        highest = points;
        best = slot;
    }
    return best;
}

std::optional<int> Loadout::first(rules::ItemType type) const {
    return best_carried([&](const rules::Item& item) { return kind_of(item).type == type ? 1 : 0; });
}

std::optional<int> Loadout::strongest_wand() const {
    return best_carried([&](const rules::Item& item) {
        return kind_of(item).type == rules::ItemType::Wand ? doubled_mean(kind_of(item).damage) : 0;
    });
}

std::optional<int> Loadout::strongest_flask_within(int sanity) const {
    return best_carried([&](const rules::Item& item) {
        return kind_of(item).type == rules::ItemType::Flask && item.amount <= sanity ? item.amount : 0;
    });
}

int Loadout::melee_damage() const { return doubled_melee_damage(mode_, wearer_); }

int Loadout::ranged_damage() const {
    const std::optional<rules::Item>& weapon = status_.inventory.worn[rules::slot_of(rules::ItemType::Ranged)];
    const std::optional<int> quiver = first(rules::ItemType::Ammunition);
    if (!weapon || !quiver) return 0;
    return doubled_mean(kind_of(*weapon).damage) + doubled_mean(kind_of(status_.inventory.carried[*quiver]).damage);
}

int Loadout::wand_damage() const {
    const std::optional<int> wand = strongest_wand();
    return wand ? doubled_mean(kind_of(status_.inventory.carried[*wand]).damage) : 0;
}

std::optional<int> Loadout::best_to_wear() const {
    if (status_.inventory.carried.empty()) return std::nullopt;
    const std::int64_t strength = strength_of(mode_, wearer_);
    return best_carried([&](const rules::Item& item) { return strength_with(item) - strength; });
}

// A third ring always replaces the first. If it was the second that should go, wearing the first again sees to that.
std::int64_t Loadout::strength_with(const rules::Item& item) const {
    std::int64_t most = 0;
    for (int slot = 0; slot < rules::kWornSlots; ++slot) {
        if (rules::type_in_slot(slot) != kind_of(item).type) continue;
        const bool would_go_on_bare_hand = rules::type_in_slot(slot) == rules::ItemType::Ring &&
                                           wearer_.inventory.worn[slot] && !wearer_.inventory.worn.back();
        if (would_go_on_bare_hand) continue;
        rules::Player trial = wearer_;
        trial.inventory.worn[slot] = item;
        most = std::max(most, strength_of(mode_, trial));
    }
    return most;
}

int Loadout::worth_of(const rules::Item& item) const {
    const rules::ItemKind& kind = kind_of(item);
    const int uses = std::min(item.amount, kMaxFactor);
    const int damage = std::clamp(kind.damage.mean(), 1, kMaxFactor);
    if (rules::is_wearable(kind.type))
        return strength_with(item) > strength_of(mode_, wearer_) ? kWorthOfSomethingToUse : 0;
    switch (kind.type) {
        case rules::ItemType::Scroll: return kWorthOfSpareScroll;
        case rules::ItemType::Flask: return uses;
        case rules::ItemType::Ammunition:
        case rules::ItemType::Wand: return uses * damage / 2;
        default: return kWorthOfSomethingToUse;
    }
}

std::optional<Loadout::Exchange> Loadout::exchange_for(const std::vector<rules::Item>& pile) const {
    if (pile.empty() || status_.inventory.carried.empty()) return std::nullopt;
    const auto worth = [this](const rules::Item& item) { return worth_of(item); };
    const auto worst = std::ranges::min_element(status_.inventory.carried, {}, worth);
    const auto best = std::ranges::max_element(pile, {}, worth);
    if (worth(*best) <= worth(*worst)) return std::nullopt;
    return Exchange{static_cast<int>(worst - status_.inventory.carried.begin()), static_cast<int>(best - pile.begin())};
}

}  // namespace shadowlight::bots
