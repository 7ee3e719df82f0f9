#include "rules/gear.hpp"

namespace shadowlight {
namespace {

// However many boons there are. It keeps a turn, a strike and a score within bounds.
constexpr int kGreatestBoonPercent = 10'000;

Effect effect_of(const World& world, int gear) { return world.mode.gear[gear].effect; }

// That is not empty, and whose effect passes `test`. It is as constant as the world is.
auto first_stack(auto& world, bool (*test)(Effect)) {
    return std::ranges::find_if(
        world.player.pack, [&](const Stack& stack) { return stack.count > 0 && test(effect_of(world, stack.gear)); });
}

// A second of one kind only renews the first.
void grant(Player& player, const Boon& boon) {
    std::erase_if(player.boons, [&](const Boon& old) { return old.gear == boon.gear; });
    player.boons.push_back(boon);
}

}  // namespace

std::vector<Stack> empty_pack(const Mode& mode) {
    std::vector<Stack> pack;
    for (int gear = 0; gear < std::ssize(mode.gear); ++gear)
        if (is_carried(mode.gear[gear].effect)) pack.push_back({gear, 0});
    return pack;
}

void take_gear(World& world, char sign) {
    const std::optional<int> gear = world.mode.gear_signed(sign);
    if (!gear) return;
    const GearKind& kind = world.mode.gear[*gear];
    Player& player = world.player;
    switch (kind.effect) {
        case Effect::Soothe: player.sanity += kind.amount; break;
        case Effect::Haste:
        case Effect::Armour:
        case Effect::Bounty: grant(player, {*gear, std::nullopt}); break;
        case Effect::Freeze: grant(player, {*gear, kind.amount}); break;
        case Effect::Spare: player.batteries += kind.amount; break;
        case Effect::Part:
        case Effect::Fuse:
        case Effect::Missile:
        case Effect::Flare:
        case Effect::Arrows:
        case Effect::Block:
        case Effect::Slay:
        case Effect::Blast:
            for (Stack& stack : player.pack)
                if (stack.gear == *gear) stack.count += kind.amount;
            break;
    }
}

std::optional<int> spend_gear(World& world, bool (*test)(Effect)) {
    const auto stack = first_stack(world, test);
    if (stack == world.player.pack.end()) return std::nullopt;
    stack->count -= 1;
    return stack->gear;
}

void regain_gear(World& world, bool (*test)(Effect)) {
    std::vector<Stack>& pack = world.player.pack;
    const auto stack = std::ranges::find_if(pack, [&](const Stack& each) { return test(effect_of(world, each.gear)); });
    if (stack != pack.end()) stack->count += 1;
}

std::optional<int> first_gear(const World& world, bool (*test)(Effect)) {
    const auto stack = first_stack(world, test);
    return stack == world.player.pack.end() ? std::nullopt : std::optional(stack->gear);
}

void prefer_gear(World& world, char sign, Events& events) {
    std::vector<Stack>& pack = world.player.pack;
    const auto chosen =
        std::ranges::find_if(pack, [&](const Stack& stack) { return world.mode.gear[stack.gear].sign == sign; });
    if (chosen == pack.end() || !is_kept_ready(effect_of(world, chosen->gear))) return;
    events.emplace_back(GearPreferred{chosen->gear});
    std::rotate(pack.begin(), chosen, chosen + 1);
}

int percent_from(const World& world, Effect effect) {
    int percent = 100;
    for (const Boon& boon : world.player.boons)
        if (effect_of(world, boon.gear) == effect)
            percent = std::min(percent * world.mode.gear[boon.gear].amount / 100, kGreatestBoonPercent);
    return percent;
}

bool is_frozen(const World& world) {
    return std::ranges::any_of(world.player.boons,
                               [&](const Boon& boon) { return effect_of(world, boon.gear) == Effect::Freeze; });
}

void wear_off_boons(World& world, Events& events) {
    std::vector<Boon>& boons = world.player.boons;
    for (Boon& boon : boons)
        if (boon.turns_left && --*boon.turns_left == 0) events.emplace_back(BoonEnded{boon.gear});
    std::erase_if(boons, [](const Boon& boon) { return boon.turns_left == 0; });
}

}  // namespace shadowlight
