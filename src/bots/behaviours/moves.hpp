// The ways to spend a turn, and the choice among them.
#pragma once

#include "bots/context.hpp"

namespace shadowlight::bots {

struct Move {
    rules::Command command = rules::Wait{};
    Cell cell;  // where it leaves the bot
    int heading = 0;
    rules::Light light = rules::Light::Low;
    std::optional<char> thrown;  // the sign of what a Shoot is to throw
    bool lowered = false;        // the lamp

    bool runs() const { return is<rules::Step>() && std::get<rules::Step>(command).runs; }

    template <typename Kind>
    bool is() const {
        return std::holds_alternative<Kind>(command);
    }
};

// The one that costs least along Plans::routes, in time, power and danger together.
Move choose_move(const Context& context);

}  // namespace shadowlight::bots
