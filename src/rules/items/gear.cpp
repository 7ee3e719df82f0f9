#include "rules/items/gear.hpp"

#include "rules/creatures/behaviour.hpp"
#include "rules/player/movement.hpp"

namespace shadowlight::rules {
namespace {

// However many boons there are. It keeps a turn, a strike and a score within bounds.
constexpr int kMaxBoonPercent = 10'000;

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

void drop_gear(World& world, Cell cell, char sign, Events& events) {
    if (!world.mode.gear_with_sign(sign)) return;
    const levels::Item item{.cell = cell, .kind = levels::ItemKind::Gear, .sign = sign};
    world.floor().level.items.push_back(item);
    events.emplace_back(ItemDropped{item});
}

}  // namespace

std::vector<Stack> empty_pack(const Mode& mode) {
    std::vector<Stack> pack;
    for (int gear = 0; gear < std::ssize(mode.gear); ++gear)
        if (is_carried(mode.gear[gear].effect)) pack.push_back({gear, 0});
    return pack;
}

void take_gear(World& world, char sign) {
    const std::optional<int> gear = world.mode.gear_with_sign(sign);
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

void select_gear(World& world, char sign, Events& events) {
    std::vector<Stack>& pack = world.player.pack;
    const auto chosen =
        std::ranges::find_if(pack, [&](const Stack& stack) { return world.mode.gear[stack.gear].sign == sign; });
    if (chosen == pack.end() || !is_selectable(effect_of(world, chosen->gear))) return;
    events.emplace_back(GearPreferred{chosen->gear});
    std::rotate(pack.begin(), chosen, chosen + 1);
}

int boon_percent(const World& world, Effect effect) {
    int percent = 100;
    for (const Boon& boon : world.player.boons)
        if (effect_of(world, boon.gear) == effect)
            percent = std::min(percent * world.mode.gear[boon.gear].amount / 100, kMaxBoonPercent);
    return percent;
}

bool is_frozen(const World& world) {
    return std::ranges::any_of(world.player.boons,
                               [&](const Boon& boon) { return effect_of(world, boon.gear) == Effect::Freeze; });
}

void expire_boons(World& world, Events& events) {
    std::vector<Boon>& boons = world.player.boons;
    for (Boon& boon : boons)
        if (boon.turns_left && --*boon.turns_left == 0) events.emplace_back(BoonEnded{boon.gear});
    std::erase_if(boons, [](const Boon& boon) { return boon.turns_left == 0; });
}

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
    const std::optional<int> gear = mode.gear_with_sign(sign);
    if (!gear || mode.gear[*gear].recipe.empty()) return Cost::Free;
    if (!can_craft(mode, world.player.pack, mode.gear[*gear])) return refuse_command(RefusalReason::NoParts, events);
    for (const Ingredient& part : mode.gear[*gear].recipe)
        for (Stack& stack : world.player.pack)
            if (mode.gear[stack.gear].sign == part.sign) stack.count = std::max(0, stack.count - part.count);
    take_gear(world, sign);
    events.emplace_back(Crafted{*gear});
    return Cost::Turn;
}

void drop_salvage(World& world, const Creature& creature, Events& events) {
    const std::string& drops = world.kind_of(creature).drops;
    if (drops.empty()) return;
    const std::vector<Cell> ground = Area::around(creature.cell, 1).cells_where([&](Cell cell) {
        return levels::is_open(world.level().tile_at(cell));
    });
    if (ground.empty()) return;
    const Cell cell = std::ranges::min(ground, {}, [&](Cell near) {
        return std::pair(squared_distance(near, creature.cell), squared_distance(near, world.player.cell));
    });
    drop_gear(world, cell, world.random.pick(drops), events);
    if (cell == world.player.cell) pick_up(world, events);
}

void break_seam(World& world, Cell seam, Events& events) {
    const PlantRules& plant = world.mode.plant;
    world.floor().level.tiles[seam] = levels::Tile::Floor;
    events.emplace_back(SeamBroken{seam});
    for (const char sign : plant.seam_gives) drop_gear(world, seam, sign, events);
    if (!plant.seam_may_give.empty()) drop_gear(world, seam, world.random.pick(plant.seam_may_give), events);
    make_noise(world, plant.work_heard_within, events);
}

}  // namespace shadowlight::rules
