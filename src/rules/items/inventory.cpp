#include "rules/items/inventory.hpp"

#include <algorithm>
#include <utility>

#include "rules/items/effects.hpp"
#include "rules/items/ground.hpp"

namespace shadowlight::rules {
namespace {

bool has_free_slot(const Inventory& inventory) { return std::ssize(inventory.carried) < kCarrySlots; }

// The slot of the ammunition that this would join.
std::optional<std::size_t> slot_to_join(const World& world, const Item& item) {
    const std::vector<Item>& carried = world.player.inventory.carried;
    const auto same = std::ranges::find(carried, item.kind, &Item::kind);
    if (world.kind_of(item).type != ItemType::Ammunition || same == carried.end()) return std::nullopt;
    return static_cast<std::size_t>(same - carried.begin());
}

class ItemHandler {
public:
    ItemHandler(World& world, Events& events) : world_(world), inventory_(world.player.inventory), events_(events) {}

    Cost obey(Handle command) {
        if (command.verb == Verb::Take) return take_from_pile(world_, command.slot, events_);
        if (command.verb == Verb::TakeOff) return take_off(command.slot);
        if (command.slot < 0 || command.slot >= std::ssize(inventory_.carried))
            return refuse(CommandRefused::NothingThere);
        if (command.verb == Verb::Wear) return wear(command.slot);
        if (command.verb == Verb::Use) return use(command.slot);

        const Item item = remove_carried(command.slot);
        if (command.verb == Verb::Drop) world_.floor().items.push_back({world_.player.cell, item});
        report(command.verb == Verb::Drop ? ItemHandled::Dropped : ItemHandled::Destroyed, item);
        return Cost::Free;
    }

private:
    Cost refuse(CommandRefused::How reason) { return refuse_command(reason, events_); }
    void report(ItemHandled::How how, const Item& item) {
        events_.emplace_back(ItemHandled{how, item, world_.player.cell});
    }

    Item remove_carried(int slot) {
        const Item item = inventory_.carried[slot];
        inventory_.carried.erase(inventory_.carried.begin() + slot);
        return item;
    }

    // What it replaces takes its place in the pack. A third ring replaces the first.
    Cost wear(int slot) {
        const ItemType type = world_.kind_of(inventory_.carried[slot]).type;
        if (!is_wearable(type)) return refuse(CommandRefused::NotWorn);
        auto& worn = inventory_.worn;
        const bool takes_second = type == ItemType::Ring && worn[slot_of(type)];
        if (takes_second && worn.back()) std::swap(worn[slot_of(type)], worn.back());

        const Item item = remove_carried(slot);
        if (const std::optional<Item> old = std::exchange(takes_second ? worn.back() : worn[slot_of(type)], item))
            inventory_.carried.insert(inventory_.carried.begin() + slot, *old);
        report(ItemHandled::Worn, item);
        return Cost::Turn;
    }

    Cost take_off(int slot) {
        const std::optional<Item> item = slot >= 0 && slot < kWornSlots ? inventory_.worn[slot] : std::nullopt;
        if (!item) return refuse(CommandRefused::NothingThere);
        if (!has_free_slot(inventory_)) return refuse(CommandRefused::PackFull);
        inventory_.worn[slot].reset();
        inventory_.carried.push_back(*item);
        report(ItemHandled::Removed, *item);
        return Cost::Turn;
    }

    Cost use(int slot) {
        const Item item = inventory_.carried[slot];
        const Effect effect = world_.kind_of(item).effect;
        if (!is_spent_on_use(effect)) return refuse(CommandRefused::NotUsed);
        if (effect != Effect::Bolt || --inventory_.carried[slot].amount <= 0) remove_carried(slot);
        report(ItemHandled::Used, item);
        apply_effect(world_, item, events_);
        return Cost::Turn;
    }

    World& world_;
    Inventory& inventory_;
    Events& events_;
};

}  // namespace

Inventory empty_inventory(const Mode& mode) {
    Inventory inventory;
    for (int kind = 0; kind < std::ssize(mode.items); ++kind)
        if (is_packed(mode.items[kind].effect)) add_to_stack(inventory, kind, 0);
    return inventory;
}

int count_of(const Inventory& inventory, int kind) {
    const auto stack = std::ranges::find(inventory.stacks, kind, &Item::kind);
    return stack == inventory.stacks.end() ? 0 : stack->amount;
}

int count_of(const Mode& mode, const Inventory& inventory, Effect effect) {
    int count = 0;
    for (const Item& stack : inventory.stacks)
        if (mode.items[stack.kind].effect == effect) count = capped_sum(count, stack.amount);
    return count;
}

std::vector<Item> stacks_of(const Mode& mode, const Inventory& inventory, EffectTest test) {
    std::vector<Item> stacks = inventory.stacks;
    std::erase_if(stacks, [&](const Item& stack) { return !test(mode.items[stack.kind].effect); });
    return stacks;
}

std::vector<Item> relics_of(const World& world) {
    std::vector<Item> relics =
        stacks_of(world.mode, world.player.inventory, [](Effect effect) { return effect == Effect::Relic; });
    std::erase_if(relics, [](const Item& stack) { return stack.amount == 0; });  // a fixture or a recipe took it
    return relics;
}

void add_to_stack(Inventory& inventory, int kind, int count) {
    const auto found = std::ranges::find(inventory.stacks, kind, &Item::kind);
    Item& stack = found != inventory.stacks.end() ? *found : inventory.stacks.emplace_back(Item{kind, 0});
    stack.amount = std::max(0, capped_sum(stack.amount, count));
}

void gain(World& world, Effect effect, int count) {
    if (effect == Effect::None || count <= 0) return;
    const std::vector<ItemKind>& kinds = world.mode.items;
    const auto kind = std::ranges::find_if(
        kinds, [&](const ItemKind& each) { return each.effect == effect && each.storage() == Storage::Stack; });
    if (kind != kinds.end()) add_to_stack(world.player.inventory, static_cast<int>(kind - kinds.begin()), count);
}

std::optional<int> first_stacked(const World& world, EffectTest test) {
    for (const Item& stack : world.player.inventory.stacks)
        if (stack.amount > 0 && test(world.kind_of(stack).effect)) return stack.kind;
    return std::nullopt;
}

bool spend(World& world, Effect effect) {
    for (Item& stack : world.player.inventory.stacks) {
        if (stack.amount == 0 || world.kind_of(stack).effect != effect) continue;
        stack.amount -= 1;
        return true;
    }
    return false;
}

void prefer(World& world, char sign, Events& events) {
    std::vector<Item>& stacks = world.player.inventory.stacks;
    const auto chosen = std::ranges::find(stacks, sign, [&](const Item& stack) { return world.kind_of(stack).sign; });
    if (chosen == stacks.end() || !is_selectable(world.kind_of(*chosen).effect)) return;
    events.emplace_back(ItemHandled{ItemHandled::Chosen, *chosen, world.player.cell});
    std::rotate(stacks.begin(), chosen, chosen + 1);
}

bool has_room_for(const World& world, const Item& item) {
    return world.kind_of(item).storage() != Storage::Slot || has_free_slot(world.player.inventory) ||
           slot_to_join(world, item);
}

void receive(World& world, const Item& item, Events& events) {
    const ItemKind& kind = world.kind_of(item);
    Inventory& inventory = world.player.inventory;
    if (kind.storage() == Storage::None || kind.effect == Effect::Relic) apply_effect(world, item, events);

    if (kind.effect == Effect::Relic) {
        add_to_stack(inventory, item.kind, 1 - count_of(inventory, item.kind));
    } else if (kind.storage() == Storage::Stack) {
        add_to_stack(inventory, item.kind, kind.effect == Effect::Gold ? item.value : item.amount);
    } else if (const std::optional<std::size_t> slot = slot_to_join(world, item)) {
        inventory.carried[*slot].amount = capped_sum(inventory.carried[*slot].amount, item.amount);
    } else if (kind.storage() == Storage::Slot) {
        inventory.carried.push_back(item);
    }
}

Cost handle(World& world, Handle command, Events& events) { return ItemHandler(world, events).obey(command); }

}  // namespace shadowlight::rules
