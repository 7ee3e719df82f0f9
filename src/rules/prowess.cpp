#include "rules/prowess.hpp"

namespace shadowlight {
namespace {

constexpr int kChanceInLight = 80;
constexpr int kChanceInDark = 45;
constexpr int kChanceOfCreature = 85;
constexpr Range kChances{5, 95};
constexpr Range kPlayerSpeeds{2, 40};

// 100 halves a thing, and 200 leaves a third. However cursed the gear, it at most doubles.
int divisor_for(int protection) { return 100 + std::max(protection, -50); }

}  // namespace

Prowess prowess_of(const Player& player) {
    Prowess prowess{.hit = player.learning};
    for (const std::optional<Object>& object : player.worn) {
        if (!object) continue;
        prowess.hit += object->hit;
        prowess.dodge += object->dodge;
        prowess.defence += object->defence;
        prowess.weight += object->weight;
        prowess.speed += object->speed;
    }
    const int burden = std::max(0, prowess.weight) / kWeightPerSpeed;
    prowess.speed = std::clamp(prowess.speed - burden, kPlayerSpeeds.least, kPlayerSpeeds.most);
    return prowess;
}

std::vector<DiceRoll> blow_of(const Mode& mode, const Player& player) {
    std::vector<DiceRoll> dice;
    if (!player.worn[slot_of(ObjectType::Weapon)]) dice.push_back(mode.moves.blow);
    for (const std::optional<Object>& object : player.worn) {
        if (!object) continue;
        const ObjectKind& kind = mode.objects[object->kind];
        const bool has_dice = kind.damage.least() != 0 || kind.damage.most() != 0;
        if (has_dice && kind.type != ObjectType::Ranged) dice.push_back(kind.damage);
    }
    return dice;
}

int chance_to_hit(const Prowess& prowess, Temper temper, bool is_in_light) {
    if (temper == Temper::Asleep || temper == Temper::Idle) return 100;
    return std::clamp((is_in_light ? kChanceInLight : kChanceInDark) + prowess.hit, kChances.least, kChances.most);
}

int chance_to_be_hit(const Prowess& prowess) {
    return std::clamp(kChanceOfCreature * 100 / divisor_for(prowess.dodge), kChances.least, kChances.most);
}

int harm_through(const Prowess& prowess, int harm) {
    const int divisor = divisor_for(prowess.defence);
    return (harm * 100 + divisor - 1) / divisor;
}

int reach_of_worn_light(const Player& player) {
    const std::optional<Object>& light = player.worn[slot_of(ObjectType::Light)];
    return light ? std::clamp(light->attribute, 1, kMostSightFromLight) : 0;
}

int full_sanity_of(const World& world) { return world.mode.full_sanity + world.player.vigour; }

}  // namespace shadowlight
