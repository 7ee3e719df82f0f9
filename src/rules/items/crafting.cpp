#include "rules/items/crafting.hpp"

#include <algorithm>

#include "rules/items/ground.hpp"
#include "rules/items/inventory.hpp"

namespace shadowlight::rules {

bool has_recipes(const Mode& mode) {
    return std::ranges::any_of(mode.items, [](const ItemKind& kind) { return !kind.recipe.empty(); });
}

int count_of(const Mode& mode, const Inventory& inventory, const Ingredient& part) {
    const std::optional<int> kind = mode.item_named(part.item);
    return kind ? count_of(inventory, *kind) : 0;
}

bool can_craft(const Mode& mode, const Inventory& inventory, const ItemKind& kind) {
    const auto has_enough = [&](const Ingredient& part) { return count_of(mode, inventory, part) >= part.count; };
    return !kind.recipe.empty() && std::ranges::all_of(kind.recipe, has_enough);
}

const ItemKind* craftable_with(const Mode& mode, Effect effect) {
    const auto found = std::ranges::find_if(
        mode.items, [effect](const ItemKind& kind) { return kind.effect == effect && !kind.recipe.empty(); });
    return found == mode.items.end() ? nullptr : &*found;
}

const ItemKind* newly_craftable(const World& world, int part) {
    const Inventory& inventory = world.player.inventory;
    const auto is_just_enough = [&](const Ingredient& needed) {
        return world.mode.item_named(needed.item) == part && needed.count == count_of(inventory, part);
    };
    for (const ItemKind& kind : world.mode.items)
        if (can_craft(world.mode, inventory, kind) && std::ranges::any_of(kind.recipe, is_just_enough)) return &kind;
    return nullptr;
}

Cost craft(World& world, char sign, Events& events) {
    const Mode& mode = world.mode;
    Inventory& inventory = world.player.inventory;
    const std::optional<int> kind = mode.item_with_sign(sign);
    if (!kind || mode.items[*kind].recipe.empty()) return Cost::Free;
    if (!can_craft(mode, inventory, mode.items[*kind])) return refuse_command(CommandRefused::NoParts, events);
    if (!has_room_for(world, {*kind})) return refuse_command(CommandRefused::PackFull, events);

    for (const Ingredient& part : mode.items[*kind].recipe)
        if (const std::optional<int> spent = mode.item_named(part.item)) add_to_stack(inventory, *spent, -part.count);
    const Item item = make_item(mode, *kind, world.random);
    events.emplace_back(ItemHandled{ItemHandled::Crafted, item, world.player.cell});
    receive(world, item, events);
    return Cost::Turn;
}

}  // namespace shadowlight::rules
