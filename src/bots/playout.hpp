// Whole games played by a bot, and what they add up to.
#pragma once

#include <functional>
#include <span>

#include "bots/controller.hpp"

namespace shadowlight::bots {

struct GameResult {
    std::optional<rules::Ending> ending;  // nothing if the game was cut off
    int turns = 0;
    int level_number = 1;
};

// A bot has no second try: to be caught is the end.
GameResult result_of(const rules::World& world);

// Plays until the game ends or is cut off, and calls each function that is given after each command.
GameResult play_out(rules::World world, std::unique_ptr<Bot> bot,
                    const std::function<void(const rules::World&, const rules::Events&)>& after_each = {},
                    const std::function<void(const rules::Command&)>& record = {});

struct PlayoutStats {
    int runs = 0;
    int wins = 0;
    int stuck = 0;
    int median_turns = 0;  // of the wins, or of all the runs if none was won
    int median_level = 0;
};

PlayoutStats summarise(std::span<const GameResult> results);

}  // namespace shadowlight::bots
