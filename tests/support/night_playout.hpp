// A bot's game of Long Night, and where it kept its lamp.
#pragma once

#include <cmath>
#include <numbers>

#include "bots/bearings.hpp"
#include "bots/playout.hpp"
#include "grid/arc.hpp"
#include "rules/light/sight.hpp"

namespace shadowlight {

struct NightTally {
    int turns = 0;
    int turns_lowered = 0;
    int turns_at_wall = 0;
    int turns_sidelong = 0;  // stepping one way and facing another
    int woken = 0;
    int broken = 0;

    int percent_of_turns(int count) const { return (100 * count + turns / 2) / std::max(1, turns); }
};

// Whether there is rock within a tile and a half straight ahead, however the lamp is held.
inline bool faces_wall(const rules::World& world) {
    constexpr int kSamplesPerTile = 8;
    const double angle = world.player.heading * std::numbers::pi / 180;
    for (int sample = 1; sample <= kSamplesPerTile * 3 / 2; ++sample) {
        const auto along = [&](double share) {
            return static_cast<int>(std::lround(share * sample / kSamplesPerTile));
        };
        const Cell cell = world.player.cell + Cell{along(std::sin(angle)), along(-std::cos(angle))};
        if (levels::is_rock(world.level().tile_at(cell))) return true;
    }
    return false;
}

// Adds what one command did. The turn that leaves a level is not counted, as it ends facing the next.
inline void add_to_tally(NightTally& tally, const rules::World& world, const rules::Events& events) {
    constexpr int kWidestGlance = 60;  // in degrees from the step
    bool took_turn = false;
    bool is_turned_away = false;
    for (const rules::Event& event : events) {
        if (std::holds_alternative<rules::LevelChanged>(event)) return;
        if (rules::event_if<rules::CreatureRoused>(event, rules::CreatureRoused::Woke) != nullptr) tally.woken += 1;
        if (rules::event_if<rules::CreatureDied>(event, rules::CreatureDied::Destroyed) != nullptr) tally.broken += 1;
        if (std::holds_alternative<rules::PlayerWaited>(event)) took_turn = true;
        if (const auto* moved = std::get_if<rules::PlayerMoved>(&event)) {
            const int way = heading_of(direction_of(moved->cell - moved->from));
            is_turned_away = bots::degrees_apart(way, world.player.heading) > kWidestGlance;
            took_turn = true;
        }
    }
    if (!took_turn) return;
    tally.turns += 1;
    tally.turns_lowered += rules::beam_of(world).is_lowered() ? 1 : 0;
    tally.turns_at_wall += faces_wall(world) ? 1 : 0;
    tally.turns_sidelong += is_turned_away ? 1 : 0;
}

// All that a bot is told of the mode.
inline rules::Mode without_mazes(rules::Mode mode) {
    for (levels::LevelPlan& plan : mode.levels) plan.drawn = {};
    return mode;
}

inline bots::GameResult play_night(const rules::World& start, std::unique_ptr<bots::Bot> bot, NightTally& tally) {
    return bots::play_out(start, std::move(bot), [&](const rules::World& world, const rules::Events& events) {
        add_to_tally(tally, world, events);
    });
}

}  // namespace shadowlight
