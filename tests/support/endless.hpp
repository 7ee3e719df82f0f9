// Plays Endless with its eyes open and nothing to fear, for tests that are about what comes after.
#pragma once

#include "grid/arc.hpp"
#include "levels/exits.hpp"
#include "levels/paths.hpp"
#include "support/worlds.hpp"

namespace shadowlight {

// The next step of the way by the key and the chest through the door.
inline rules::Command next_on_errand(const rules::World& world) {
    const levels::Level& level = world.level();
    const rules::Player& player = world.player;
    const bool has_key = count_of(world, rules::Effect::Key) > 0;
    const auto find_here = [&](levels::Tile tile) {
        return level.rooms.front().shrunk(-1).cells_where([&](Cell cell) { return level.tiles[cell] == tile; });
    };
    const auto is_key = [&](const rules::GroundItem& lying) {
        return world.kind_of(lying.item).effect == rules::Effect::Key;
    };
    std::vector<Cell> goals = find_here(has_key ? levels::Tile::Chest : levels::Tile::Door);
    if (goals.empty()) goals = {level.rooms.back().nearest_to(find_here(levels::Tile::OpenDoor).at(0))};
    if (!has_key && level.rooms.size() == 1) goals = {std::ranges::find_if(world.floor().items, is_key)->cell};

    const Cell next = levels::walk_distances(level, goals.at(0), 60).toward_source(player.cell).value();
    return stride(direction_of(next - player.cell));
}

// Returns the events of the step that ends the level.
inline rules::Events run_errand(rules::World& world) {
    const int level_number = world.level_number;
    rules::Events events;
    for (int turn = 0; turn < 1000 && world.level_number == level_number; ++turn)
        events = rules::step(world, next_on_errand(world));
    return events;
}

// Endless, with creatures that stay where they are and neither block nor hurt.
inline rules::Mode tame_endless() {
    rules::Mode mode = endless_mode();
    for (rules::CreatureKind& kind : mode.creatures) {
        kind.solid = false;
        kind.sleeps = true;
    }
    mode.first_light = rules::Light::Off;
    mode.lights[0].sanity_cost = 0;
    std::ranges::find(mode.fixtures, levels::Tile::Spikes, &rules::FixtureKind::tile)->trap.harm = 0;
    return mode;
}

}  // namespace shadowlight
