#include "rules/items/effects.hpp"

#include <algorithm>

#include "rules/combat/missiles.hpp"
#include "rules/combat/stats.hpp"
#include "rules/items/ground.hpp"
#include "rules/stocking.hpp"

namespace shadowlight::rules {
namespace {

// However many buffs there are. It keeps a turn, a strike and a score within bounds.
constexpr int kMaxBuffPercent = 10'000;
constexpr int kMaxInContainer = 5;

// A second of one kind only renews the first.
void grant(Player& player, const Buff& buff) {
    std::erase_if(player.buffs, [&](const Buff& old) { return old.item.kind == buff.item.kind; });
    player.buffs.push_back(buff);
}

void map_floor(Floor& floor) {
    floor.level.tiles.for_each_cell([&](Cell cell) {
        if (levels::is_rock(floor.level.tiles[cell])) return;
        Area::around(cell, 1).clipped_to(floor.remembered.area()).for_each_cell([&](Cell near) {
            floor.remembered[near] = 1;
        });
    });
}

void empty_container(World& world, int count, Events& events) {
    for (; count > 0; --count)
        if (const std::optional<int> kind = pick_container_contents(world.mode, world.level_number, world.random))
            world.floor().items.push_back({world.player.cell, make_item(world.mode, *kind, world.random)});
    pick_up(world, events);
}

}  // namespace

void apply_effect(World& world, const Item& item, Events& events) {
    Player& player = world.player;
    switch (world.kind_of(item).effect) {
        case Effect::Relic:
        case Effect::Soothe: player.sanity = capped_sum(player.sanity, item.amount); break;
        case Effect::Restore: restore_sanity(world, item.amount); break;
        case Effect::Nourish:
            player.vigour = capped_sum(player.vigour, item.amount);
            restore_sanity(world, item.amount);
            break;
        case Effect::Teach: player.learning = capped_sum(player.learning, item.amount); break;
        case Effect::Map: map_floor(world.floor()); break;
        case Effect::Contain: empty_container(world, std::min(item.amount, kMaxInContainer), events); break;
        case Effect::Bolt: cast_bolt(world, item, events); break;
        case Effect::Haste:
        case Effect::Armour:
        case Effect::Bounty: grant(player, {item, std::nullopt}); break;
        case Effect::Freeze: grant(player, {item, std::max(1, item.amount)}); break;
        default: break;
    }
}

void restore_sanity(World& world, int sanity) {
    int& own = world.player.sanity;
    own = std::max(own, std::min(capped_sum(own, sanity), full_sanity_of(world)));
}

int buff_percent(const World& world, Effect effect) {
    std::int64_t percent = 100;
    for (const Buff& buff : world.player.buffs)
        if (world.kind_of(buff.item).effect == effect)
            percent = std::min<std::int64_t>(percent * buff.item.amount / 100, kMaxBuffPercent);
    return static_cast<int>(percent);
}

bool is_frozen(const World& world) {
    return std::ranges::any_of(world.player.buffs,
                               [&](const Buff& buff) { return world.kind_of(buff.item).effect == Effect::Freeze; });
}

void expire_buffs(World& world, Events& events) {
    std::vector<Buff>& buffs = world.player.buffs;
    for (Buff& buff : buffs)
        if (buff.turns_left && --*buff.turns_left == 0)
            events.emplace_back(ItemChanged{ItemChanged::Expired, buff.item, world.player.cell});
    std::erase_if(buffs, [](const Buff& buff) { return buff.turns_left == 0; });
}

}  // namespace shadowlight::rules
