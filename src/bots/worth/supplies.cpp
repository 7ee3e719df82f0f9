#include "bots/worth/supplies.hpp"

#include "rules/items/gear.hpp"

namespace shadowlight::bots {
namespace {

constexpr int kWorthOfFuse = 60;
constexpr int kWorthOfLifesaver = 40;
constexpr int kWorthOfPile = 30;  // of objects, which do not show their numbers from afar
constexpr int kWorthOfRespite = 10;
constexpr int kWorthOfMissiles = 9;
constexpr int kWorthOfKill = 6;
constexpr int kWorthOfBoon = 5;
constexpr int kKeyShareOfVault = 50;  // per cent: the gate has yet to be reached
constexpr int kMissilesEnough = 4;

int needed_for(const rules::GearKind& product, char sign) {
    const auto part = std::ranges::find(product.recipe, sign, &rules::Ingredient::sign);
    return part == product.recipe.end() ? 0 : part->count;
}

}  // namespace

Supplies::Supplies(const rules::Mode& mode, const Policy& policy, const Status& status, const CostModel& costs,
                   int generators_lacking)
    : mode_(mode), policy_(policy), status_(status), costs_(costs), generators_lacking_(generators_lacking) {
    potential_fuses_ = count_of(rules::Effect::Fuse);
    const auto times_over = [this](const rules::Ingredient& part) { return held(part.sign) / part.count; };
    for (const rules::GearKind& kind : mode.gear)
        if (kind.effect == rules::Effect::Fuse && !kind.recipe.empty())
            potential_fuses_ += kind.amount * times_over(std::ranges::min(kind.recipe, {}, times_over));
}

bool Supplies::can_use(levels::Tile fixture) const {
    switch (fixture) {
        case levels::Tile::Gate:
        case levels::Tile::Chest: return has_key();
        case levels::Tile::Door: return status_.amulets > 0;
        case levels::Tile::Switch:
        case levels::Tile::Generator: return count_of(rules::Effect::Fuse) > 0;
        default: return true;
    }
}

int Supplies::count_of(rules::Effect effect) const { return rules::count_in_pack(mode_, status_.pack, effect); }

const rules::GearKind* Supplies::carried(rules::Effect effect) const {
    for (const rules::Stack& stack : status_.pack)
        if (stack.count > 0 && mode_.gear[stack.gear].effect == effect) return &mode_.gear[stack.gear];
    return nullptr;
}

bool Supplies::makes_fuses(char sign) const {
    return std::ranges::any_of(mode_.gear, [&](const rules::GearKind& kind) {
        return kind.effect == rules::Effect::Fuse && (kind.sign == sign || needed_for(kind, sign) > 0);
    });
}

int Supplies::worth_of(const levels::Item& item) const {
    if (item.kind == levels::ItemKind::Gear) return worth_of_gear(item.sign);
    int price = item.kind == levels::ItemKind::Relic ? costs_.relic(item.relic) : costs_.battery();
    if (item.kind == levels::ItemKind::Key) price = (price + costs_.relic({})) * kKeyShareOfVault / 100;
    return policy_.gathers ? price / costs_.step() : 0;
}

int Supplies::worth_of_pile() const { return policy_.gathers ? kWorthOfPile : 0; }

int Supplies::worth_of_seam() const {
    int worth = mean_worth_of(mode_.plant.seam_may_give);
    for (const char sign : mode_.plant.seam_gives) worth += worth_of_gear(sign);
    return worth;
}

int Supplies::worth_of_killing(const rules::CreatureKind& kind) const {
    return policy_.picks_fights ? kWorthOfKill + mean_worth_of(kind.drops) : 0;
}

std::optional<char> Supplies::next_to_craft() const {
    for (const rules::GearKind& kind : mode_.gear)
        if (rules::can_craft(mode_, status_.pack, kind) && should_craft(kind)) return kind.sign;
    return std::nullopt;
}

int Supplies::held(char sign) const { return rules::count_in_pack(mode_, status_.pack, sign); }

// A part is worth its share of the best thing that it goes into, and less for each that is already to spare.
int Supplies::worth_of_gear(char sign) const {
    int best = 0;
    for (const rules::GearKind& product : mode_.gear) {
        if (product.sign == sign) best = std::max(best, worth_of_product(product));
        const int needed = needed_for(product, sign);
        if (needed == 0) continue;
        int parts = 0;
        for (const rules::Ingredient& part : product.recipe) parts += part.count;
        const int surplus = product.effect == rules::Effect::Fuse ? 0 : 2 * (held(sign) / needed);
        best = std::max(best, worth_of_product(product) / parts / (1 + surplus));
    }
    return best;
}

// One fuse more than the generators take is kept for switches.
int Supplies::worth_of_product(const rules::GearKind& kind) const {
    if (kind.effect == rules::Effect::Fuse) {
        if (potential_fuses_ < generators_lacking_) return kWorthOfFuse;
        return potential_fuses_ == generators_lacking_ && policy_.uses_switches ? kWorthOfFuse / 4 : 0;
    }
    if (!policy_.gathers) return 0;
    switch (kind.effect) {
        case rules::Effect::Spare: return worth_of({.kind = levels::ItemKind::Battery});
        case rules::Effect::Soothe:
        case rules::Effect::Arrows:
        case rules::Effect::Block:
        case rules::Effect::Slay:
        case rules::Effect::Blast: return kWorthOfLifesaver;
        case rules::Effect::Haste:
        case rules::Effect::Freeze: return kWorthOfRespite;
        case rules::Effect::Missile:
        case rules::Effect::Flare: return policy_.shoots ? kWorthOfMissiles : 0;
        case rules::Effect::Armour:
        case rules::Effect::Bounty: return kWorthOfBoon;
        case rules::Effect::Part:
        case rules::Effect::Fuse: break;
    }
    return 0;
}

int Supplies::mean_worth_of(std::string_view signs) const {
    int sum = 0;
    for (const char sign : signs) sum += worth_of_gear(sign);
    return sum / std::max(1, static_cast<int>(signs.size()));
}

bool Supplies::should_craft(const rules::GearKind& kind) const {
    switch (kind.effect) {
        case rules::Effect::Fuse: return count_of(rules::Effect::Fuse) == 0;
        case rules::Effect::Spare: return policy_.gathers;
        case rules::Effect::Missile:
            return policy_.shoots && count_of(kind.effect) < kMissilesEnough && spares_a_battery(kind);
        case rules::Effect::Flare: return policy_.shoots && count_of(kind.effect) == 0 && status_.stored_power > 0;
        default: return false;
    }
}

// Whether making it leaves all that a battery needs of the parts that they share.
bool Supplies::spares_a_battery(const rules::GearKind& kind) const {
    const auto battery = std::ranges::find(mode_.gear, rules::Effect::Spare, &rules::GearKind::effect);
    return battery == mode_.gear.end() || std::ranges::all_of(kind.recipe, [&](const rules::Ingredient& part) {
               return held(part.sign) >= part.count + needed_for(*battery, part.sign);
           });
}

}  // namespace shadowlight::bots
