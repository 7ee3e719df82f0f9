#pragma once

#include <memory>
#include <vector>

#include "bots/bot_kind.hpp"
#include "bots/observation.hpp"
#include "rules/command.hpp"

namespace shadowlight::bots {

using Commands = std::vector<rules::Command>;

// A player of one game, which knows the mode's numbers and what it has been shown.
class Bot {
public:
    Bot() = default;
    Bot(const Bot&) = delete;
    Bot& operator=(const Bot&) = delete;
    virtual ~Bot() = default;

    // One or more commands, all of which are played before it is shown anything more.
    virtual Commands decide(const Observation& observation) = 0;
};

// The seed is for the random bot's choices: no other is given it.
std::unique_ptr<Bot> make_bot(BotKind kind, const rules::Mode& mode, std::uint64_t seed);

// Adds the presses that take the flashlight from one setting to another, a notch at a time.
inline void add_light_commands(Commands& commands, rules::Light from, rules::Light to) {
    const int notches = static_cast<int>(to) - static_cast<int>(from);
    commands.insert(commands.end(), std::abs(notches),
                    notches > 0 ? rules::Command(rules::BrightenLight{}) : rules::Command(rules::DimLight{}));
}

}  // namespace shadowlight::bots
