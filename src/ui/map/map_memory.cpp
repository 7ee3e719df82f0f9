#include "ui/map/map_memory.hpp"

#include <algorithm>
#include <utility>

#include "grid/arc.hpp"
#include "rules/items/ground.hpp"
#include "rules/light/beam.hpp"
#include "ui/map/map_features.hpp"

namespace shadowlight::ui {
namespace {

// The width of the usual view, and of what reaches into it from either side.
constexpr int kFacedDegrees = 110;

Arc arc_faced(const rules::World& world) {
    const bool is_all_round = has_map_feature(world.mode, MapFeature::AllRound);
    return {world.player.heading, is_all_round ? 360 : std::max(kFacedDegrees, world.mode.beam.angle)};
}

bool has_seen_cell(const rules::Perception& perception, Cell cell) {
    return std::ranges::binary_search(perception.seen, std::pair(cell.y, cell.x), {},
                                      [](Cell seen) { return std::pair(seen.y, seen.x); });
}

bool has_creature(const std::vector<rules::Creature>& creatures, rules::CreatureId id) {
    return std::ranges::count(creatures, id, &rules::Creature::id) > 0;
}

bool is_in_first_person_view(const rules::World& world, const rules::Creature& creature) {
    const Cell eye = world.player.cell;
    if (creature.in_beam || creature.cell == eye || has_map_feature(world.mode, MapFeature::AllRound)) return true;
    return arc_faced(world).contains(creature.cell - eye) &&
           rules::is_in_line_of_lamp(world.level(), rules::fine_middle_of(eye), creature.cell, eye);
}

rules::Perception narrowed_to_view(const rules::World& world, rules::Perception perception) {
    const Cell eye = world.player.cell;
    const Arc faced = arc_faced(world);
    std::erase_if(perception.seen, [&](Cell cell) {
        return !faced.contains(cell - eye) && !is_within(cell, eye, world.mode.senses.sight);
    });
    for (const rules::Creature& creature : std::exchange(perception.creatures, {})) {
        if (is_in_first_person_view(world, creature)) {
            perception.creatures.push_back(creature);
        } else if (is_within(creature.cell, eye, world.mode.senses.hearing)) {
            perception.noises.push_back({creature.id, creature.kind, direction_of(creature.cell - eye),
                                         steps_between(creature.cell, eye), creature.temper == rules::Temper::Asleep});
        }
    }
    return perception;
}

// Makes known the tiles that are marked in `known.remembered`, and their items, as they are now.
void copy_remembered(rules::Floor& known, const rules::Floor& floor) {
    known.level = floor.level;
    known.items = floor.items;
    std::erase_if(known.items, [&](const rules::GroundItem& lying) { return known.remembered[lying.cell] == 0; });
}

// A save has only what the rules remember, so that stands for all that was seen before this moment.
rules::Floor floor_seen_before(const rules::Floor& floor, const rules::Perception& now) {
    rules::Floor known{.remembered = floor.remembered};
    for (const Cell cell : now.seen) known.remembered[cell] = 0;
    copy_remembered(known, floor);
    for (const rules::Creature& creature : floor.creatures)
        if (creature.last_seen && !has_creature(now.creatures, creature.id)) known.creatures.push_back(creature);
    return known;
}

// A supply works as it is taken.
bool maps_floor(const rules::World& world, const rules::Event& event) {
    const auto* handled = std::get_if<rules::ItemHandled>(&event);
    if (handled == nullptr) return false;
    const rules::ItemKind& kind = world.kind_of(handled->item);
    return kind.effect == rules::Effect::Map &&
           handled->how == (kind.is_supply() ? rules::ItemHandled::Taken : rules::ItemHandled::Used);
}

void remember_tiles(rules::Floor& known, const rules::World& world, const rules::Perception& perception) {
    for (const Cell cell : perception.seen) {
        known.remembered[cell] = 1;
        known.level.tiles[cell] = world.level().tiles[cell];
    }
}

// What the player has picked up in passing is gone, though they never looked back.
void remember_items(rules::Floor& known, const rules::World& world, const rules::Perception& perception) {
    const Arc faced = arc_faced(world);
    const auto is_faced = [&](Cell cell) { return faced.contains(cell - world.player.cell); };
    std::erase_if(known.items, [&](const rules::GroundItem& lying) {
        return has_seen_cell(perception, lying.cell) &&
               (is_faced(lying.cell) || rules::pile_at(world.floor(), lying.cell).empty());
    });
    for (const rules::GroundItem& lying : world.floor().items)
        if (has_seen_cell(perception, lying.cell) && is_faced(lying.cell)) known.items.push_back(lying);
}

// A sleeper is taken to be where it lay, until that place is seen without it.
void remember_creatures(rules::Floor& known, const rules::World& world, const rules::Perception& perception) {
    const std::vector<rules::Creature>& living = world.floor().creatures;
    std::erase_if(known.creatures, [&](const rules::Creature& creature) {
        return has_creature(perception.creatures, creature.id) || !has_creature(living, creature.id);
    });
    const Arc faced = arc_faced(world);
    for (rules::Creature& creature : known.creatures) {
        if (!has_seen_cell(perception, creature.cell) || !faced.contains(creature.cell - world.player.cell)) continue;
        if (std::ranges::find(living, creature.id, &rules::Creature::id)->cell != creature.cell)
            creature.temper = rules::Temper::Idle;
    }
    known.creatures.insert(known.creatures.end(), perception.creatures.begin(), perception.creatures.end());
}

}  // namespace

void MapMemory::update(const rules::World& world, const rules::Perception& perception, const rules::Events& events) {
    const bool has_restarted = std::exchange(restarts_, world.restarts) != world.restarts;
    const bool has_left_level = std::exchange(level_number_, world.level_number) != world.level_number;
    if (has_restarted || (has_left_level && world.mode.endless)) floors_.clear();
    if (!floors_.contains(level_number_)) floors_.emplace(level_number_, floor_seen_before(world.floor(), perception));

    perception_ = narrowed_to_view(world, perception);
    rules::Floor& known = floors_.at(level_number_);
    if (std::ranges::any_of(events, [&](const rules::Event& event) { return maps_floor(world, event); })) {
        known.remembered = world.floor().remembered;
        copy_remembered(known, world.floor());
    }
    remember_tiles(known, world, perception_);
    remember_items(known, world, perception_);
    remember_creatures(known, world, perception_);
}

}  // namespace shadowlight::ui
