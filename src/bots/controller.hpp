#pragma once

#include <deque>

#include "bots/bot.hpp"
#include "rules/event.hpp"

namespace shadowlight::bots {

// What a person would know after `events`, having just turned by `sweep` degrees.
Observation observation_of(const rules::World& world, const rules::Events& events = {}, int sweep = 0);

// Stands between a bot and its game, so that the bot never holds the world. A bot that goes on giving commands that
// take no turn is made to wait.
class BotController {
public:
    explicit BotController(std::unique_ptr<Bot> bot) : bot_(std::move(bot)) {}

    rules::Command next_command(const rules::World& world);
    // To be called after every `step`, with what it returned.
    void observe(const rules::Events& events);

private:
    std::unique_ptr<Bot> bot_;
    std::optional<Observation> latest_;
    std::deque<rules::Command> decided_;
    rules::Events unreported_;
    int sweep_ = 0;  // of the latest command
    int decisions_in_turn_ = 0;
};

}  // namespace shadowlight::bots
