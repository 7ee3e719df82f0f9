#include "rules/crafting.hpp"

#include "rules/gear.hpp"

namespace shadowlight {

int count_in_pack(const Mode& mode, const std::vector<Stack>& pack, char sign) {
    const auto stack = std::ranges::find(pack, sign, [&](const Stack& each) { return mode.gear[each.gear].sign; });
    return stack == pack.end() ? 0 : stack->count;
}

int count_in_pack(const Mode& mode, const std::vector<Stack>& pack, Effect effect) {
    int count = 0;
    for (const Stack& stack : pack)
        if (mode.gear[stack.gear].effect == effect) count += stack.count;
    return count;
}

bool has_recipes(const Mode& mode) {
    return std::ranges::any_of(mode.gear, [](const GearKind& kind) { return !kind.recipe.empty(); });
}

bool can_craft(const Mode& mode, const std::vector<Stack>& pack, const GearKind& kind) {
    return !kind.recipe.empty() && std::ranges::all_of(kind.recipe, [&](const Ingredient& part) {
        return count_in_pack(mode, pack, part.sign) >= part.count;
    });
}

Cost craft(World& world, char sign, Events& events) {
    const Mode& mode = world.mode;
    const std::optional<int> gear = mode.gear_signed(sign);
    if (!gear || mode.gear[*gear].recipe.empty()) return Cost::Free;
    if (!can_craft(mode, world.player.pack, mode.gear[*gear])) return turn_down(Hindrance::NoParts, events);
    for (const Ingredient& part : mode.gear[*gear].recipe)
        for (Stack& stack : world.player.pack)
            if (mode.gear[stack.gear].sign == part.sign) stack.count = std::max(0, stack.count - part.count);
    take_gear(world, sign);
    events.emplace_back(Crafted{*gear});
    return Cost::Turn;
}

}  // namespace shadowlight
