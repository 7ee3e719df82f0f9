#include "rules/items/ground.hpp"

#include <algorithm>
#include <iterator>

#include "rules/items/inventory.hpp"

namespace shadowlight::rules {
namespace {

// The indices in the floor's items, from the top down.
std::vector<std::size_t> pile_indices(const Floor& floor, Cell cell) {
    std::vector<std::size_t> indices;
    for (std::size_t index = floor.items.size(); index-- > 0;)
        if (floor.items[index].cell == cell) indices.push_back(index);
    return indices;
}

Item lift(Floor& floor, std::size_t index) {
    const Item item = floor.items[index].item;
    floor.items.erase(floor.items.begin() + static_cast<std::ptrdiff_t>(index));
    return item;
}

void take(World& world, const Item& item, Events& events) {
    events.emplace_back(ItemHandled{ItemHandled::Taken, item, world.player.cell});
    receive(world, item, events);
}

// All but supplies. None of it works at once, so nothing else changes the pile meanwhile.
void take_equipment(World& world, Events& events) {
    Floor& floor = world.floor();
    bool took_all = true;
    for (const std::size_t index : pile_indices(floor, world.player.cell)) {
        const Item& item = floor.items[index].item;
        if (world.kind_of(item).is_supply()) continue;
        if (has_room_for(world, item)) {
            take(world, lift(floor, index), events);
        } else {
            took_all = false;
        }
    }
    if (!took_all) refuse_command(CommandRefused::PackFull, events);
}

// All are lifted first, since one that works at once may drop and pick up others.
void take_supplies(World& world, Events& events) {
    const auto is_taken = [&](const GroundItem& lying) {
        return lying.cell == world.player.cell && world.kind_of(lying.item).is_supply();
    };
    std::vector<GroundItem> supplies;
    std::ranges::copy_if(world.floor().items, std::back_inserter(supplies), is_taken);
    std::erase_if(world.floor().items, is_taken);
    for (const GroundItem& supply : supplies) take(world, supply.item, events);
}

}  // namespace

// The order of the rolls is part of the rules.
Item make_item(const Mode& mode, int kind, Random& random) {
    const ItemKind& of = mode.items[kind];
    Item item{.kind = kind};
    item.hit = of.hit.roll(random);
    item.dodge = of.dodge.roll(random);
    item.defence = of.defence.roll(random);
    item.speed = of.speed.roll(random);
    item.weight = of.weight.roll(random);
    item.amount = std::max(of.effect == Effect::Relic ? 0 : 1, of.amount.roll(random));
    item.value = std::max(0, of.value.roll(random));
    return item;
}

void place_items(World& world, Floor& floor, const std::vector<levels::Spawn>& spawns) {
    for (const levels::Spawn& spawn : spawns)
        if (const std::optional<int> kind = world.mode.item_with_sign(spawn.sign))
            floor.items.push_back({spawn.cell, make_item(world.mode, *kind, world.random)});
}

void spill(World& world, Cell cell, std::string_view name, Events& events) {
    const std::optional<int> kind = world.mode.item_named(name);
    if (!kind) return;
    const Item item = make_item(world.mode, *kind, world.random);
    world.floor().items.push_back({cell, item});
    events.emplace_back(ItemChanged{ItemChanged::Spilled, item, cell});
}

std::vector<Item> pile_at(const Floor& floor, Cell cell) {
    std::vector<Item> pile;
    for (const std::size_t index : pile_indices(floor, cell)) pile.push_back(floor.items[index].item);
    return pile;
}

void pick_up(World& world, Events& events) {
    take_equipment(world, events);
    take_supplies(world, events);
}

Cost take_from_pile(World& world, int place, Events& events) {
    const std::vector<std::size_t> pile = pile_indices(world.floor(), world.player.cell);
    if (place < 0 || place >= std::ssize(pile)) return refuse_command(CommandRefused::NothingThere, events);
    if (!has_room_for(world, world.floor().items[pile[place]].item))
        return refuse_command(CommandRefused::PackFull, events);
    take(world, lift(world.floor(), pile[place]), events);
    return Cost::Free;
}

void loot_or_smash_pile(World& world, Creature& creature, Events& events) {
    const CreatureKind& kind = world.kind_of(creature);
    if (!kind.picks_up && !kind.destroys) return;
    Floor& floor = world.floor();
    for (const std::size_t index : pile_indices(floor, creature.cell)) {
        const ItemKind& lying = world.kind_of(floor.items[index].item);
        if (lying.is_supply() || (!kind.picks_up && lying.artefact)) continue;
        const Item item = lift(floor, index);
        if (kind.picks_up) floor.loot[creature.id].push_back(item);
        events.emplace_back(
            ItemChanged{kind.picks_up ? ItemChanged::Looted : ItemChanged::Smashed, item, creature.cell, creature});
    }
}

}  // namespace shadowlight::rules
