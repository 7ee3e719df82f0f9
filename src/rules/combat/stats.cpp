#include "rules/combat/stats.hpp"

namespace shadowlight::rules {
namespace {

constexpr int kChanceInLight = 80;
constexpr int kChanceInDark = 45;
constexpr int kChanceOfCreature = 85;
constexpr Range kChances{5, 95};
constexpr Range kPlayerSpeeds{2, 40};

// 100 halves a thing, and 200 leaves a third. However cursed what is worn, it at most doubles.
int divisor_for(int protection) { return 100 + std::max(protection, -50); }

}  // namespace

CombatStats combat_stats_of(const Player& player) {
    CombatStats combat_stats{.hit = player.learning};
    for (const std::optional<Item>& item : player.inventory.worn) {
        if (!item) continue;
        combat_stats.hit += item->hit;
        combat_stats.dodge += item->dodge;
        combat_stats.defence += item->defence;
        combat_stats.weight += item->weight;
        combat_stats.speed += item->speed;
    }
    const int burden = std::max(0, combat_stats.weight) / kWeightPerSpeed;
    combat_stats.speed = std::clamp(combat_stats.speed - burden, kPlayerSpeeds.least, kPlayerSpeeds.most);
    return combat_stats;
}

std::vector<DiceRoll> melee_dice_of(const Mode& mode, const Player& player) {
    std::vector<DiceRoll> dice;
    if (!player.inventory.worn[slot_of(ItemType::Weapon)]) dice.push_back(mode.moves.blow);
    for (const std::optional<Item>& item : player.inventory.worn) {
        if (!item) continue;
        const ItemKind& kind = mode.items[item->kind];
        const bool has_dice = kind.damage.least() != 0 || kind.damage.most() != 0;
        if (has_dice && kind.type != ItemType::Ranged) dice.push_back(kind.damage);
    }
    return dice;
}

int chance_to_hit(const CombatStats& combat_stats, Temper temper, bool is_in_light) {
    if (temper == Temper::Asleep || temper == Temper::Idle) return 100;
    return std::clamp((is_in_light ? kChanceInLight : kChanceInDark) + combat_stats.hit, kChances.least, kChances.most);
}

int chance_to_be_hit(const CombatStats& combat_stats) {
    return std::clamp(kChanceOfCreature * 100 / divisor_for(combat_stats.dodge), kChances.least, kChances.most);
}

int harm_after_defence(const CombatStats& combat_stats, int harm) {
    const int divisor = divisor_for(combat_stats.defence);
    return (harm * 100 + divisor - 1) / divisor;
}

int reach_of_worn_light(const Player& player) {
    const std::optional<Item>& light = player.inventory.worn[slot_of(ItemType::Light)];
    return light ? std::clamp(light->amount, 1, kMaxSightFromLight) : 0;
}

int full_sanity_of(const World& world) { return world.mode.full_sanity + world.player.vigour; }

}  // namespace shadowlight::rules
