#pragma once

#include <deque>

#include "bots/bot.hpp"
#include "rules/event.hpp"

namespace shadowlight {

// What a person would know after `events`, having just turned by `sweep` degrees.
Observation observation_of(const World& world, const Events& events = {}, int sweep = 0);

// Stands between a bot and its game, so that the bot never holds the world. A bot that goes on giving commands that
// take no turn is made to wait.
class Seat {
public:
    explicit Seat(std::unique_ptr<Bot> bot) : bot_(std::move(bot)) {}

    Command next_command(const World& world);
    // To be called after every `step`, with what it returned.
    void witness(const Events& events);

private:
    std::unique_ptr<Bot> bot_;
    std::optional<Observation> latest_;
    std::deque<Command> decided_;
    Events unreported_;
    int sweep_ = 0;  // of the latest command
    int decisions_in_turn_ = 0;
};

}  // namespace shadowlight
