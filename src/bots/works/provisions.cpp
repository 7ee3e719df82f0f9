#include "bots/works/provisions.hpp"

#include "rules/crafting.hpp"

namespace shadowlight {
namespace {

constexpr int kWorthOfFuse = 60;
constexpr int kWorthOfBattery = 60;
constexpr int kWorthOfMissiles = 9;
constexpr int kWorthOfPeace = 6;
constexpr int kMissilesEnough = 4;

int needed_for(const GearKind& product, char sign) {
    const auto part = std::ranges::find(product.recipe, sign, &Ingredient::sign);
    return part == product.recipe.end() ? 0 : part->count;
}

}  // namespace

Provisions::Provisions(const Mode& mode, const FitterHabits& habits, const Status& status, int generators_lacking)
    : mode_(mode), habits_(habits), status_(status), generators_lacking_(generators_lacking) {
    fuses_in_prospect_ = count_of(Effect::Fuse);
    const auto times_over = [this](const Ingredient& part) { return held(part.sign) / part.count; };
    for (const GearKind& kind : mode.gear)
        if (kind.effect == Effect::Fuse && !kind.recipe.empty())
            fuses_in_prospect_ += kind.amount * times_over(std::ranges::min(kind.recipe, {}, times_over));
}

int Provisions::count_of(Effect effect) const { return count_in_pack(mode_, status_.pack, effect); }

const GearKind* Provisions::carried(Effect effect) const {
    for (const Stack& stack : status_.pack)
        if (stack.count > 0 && mode_.gear[stack.gear].effect == effect) return &mode_.gear[stack.gear];
    return nullptr;
}

bool Provisions::makes_fuses(char sign) const {
    return std::ranges::any_of(mode_.gear, [&](const GearKind& kind) {
        return kind.effect == Effect::Fuse && (kind.sign == sign || needed_for(kind, sign) > 0);
    });
}

int Provisions::worth_of(const Item& item) const {
    if (item.kind == ItemKind::Gear) return worth_of_gear(item.sign);
    return item.kind == ItemKind::Battery && habits_.gathers ? kWorthOfBattery : 0;
}

int Provisions::worth_of_seam() const {
    int worth = mean_worth_of(mode_.plant.seam_may_give);
    for (const char sign : mode_.plant.seam_gives) worth += worth_of_gear(sign);
    return worth;
}

int Provisions::worth_of_killing(const CreatureKind& kind) const {
    return habits_.fights ? kWorthOfPeace + mean_worth_of(kind.drops) : 0;
}

std::optional<char> Provisions::next_to_craft() const {
    for (const GearKind& kind : mode_.gear)
        if (can_craft(mode_, status_.pack, kind) && should_craft(kind)) return kind.sign;
    return std::nullopt;
}

int Provisions::held(char sign) const { return count_in_pack(mode_, status_.pack, sign); }

// A part is worth its share of the best thing that it goes into, and less for each that is already to spare.
int Provisions::worth_of_gear(char sign) const {
    int best = 0;
    for (const GearKind& product : mode_.gear) {
        if (product.sign == sign) best = std::max(best, worth_of_product(product));
        const int needed = needed_for(product, sign);
        if (needed == 0) continue;
        int parts = 0;
        for (const Ingredient& part : product.recipe) parts += part.count;
        const int glut = product.effect == Effect::Fuse ? 0 : 2 * (held(sign) / needed);
        best = std::max(best, worth_of_product(product) / parts / (1 + glut));
    }
    return best;
}

// One fuse more than the generators take is kept for switches.
int Provisions::worth_of_product(const GearKind& kind) const {
    if (kind.effect == Effect::Fuse) {
        if (fuses_in_prospect_ < generators_lacking_) return kWorthOfFuse;
        return fuses_in_prospect_ == generators_lacking_ && habits_.uses_switches ? kWorthOfFuse / 4 : 0;
    }
    if (!habits_.gathers) return 0;
    if (is_thrown(kind.effect)) return habits_.throws ? kWorthOfMissiles : 0;
    return kind.effect == Effect::Spare || kind.effect == Effect::Soothe ? kWorthOfBattery : 0;
}

int Provisions::mean_worth_of(std::string_view signs) const {
    int sum = 0;
    for (const char sign : signs) sum += worth_of_gear(sign);
    return sum / std::max(1, static_cast<int>(signs.size()));
}

bool Provisions::should_craft(const GearKind& kind) const {
    switch (kind.effect) {
        case Effect::Fuse: return count_of(Effect::Fuse) == 0;
        case Effect::Spare: return habits_.gathers;
        case Effect::Missile:
            return habits_.throws && count_of(kind.effect) < kMissilesEnough && spares_a_battery(kind);
        case Effect::Flare: return habits_.throws && count_of(kind.effect) == 0 && status_.batteries > 0;
        default: return false;
    }
}

// Whether making it leaves all that a battery needs of the parts that they share.
bool Provisions::spares_a_battery(const GearKind& kind) const {
    const auto battery = std::ranges::find(mode_.gear, Effect::Spare, &GearKind::effect);
    return battery == mode_.gear.end() || std::ranges::all_of(kind.recipe, [&](const Ingredient& part) {
               return held(part.sign) >= part.count + needed_for(*battery, part.sign);
           });
}

}  // namespace shadowlight
