#pragma once

#include <memory>

#include "bots/observation.hpp"
#include "bots/policy.hpp"

namespace shadowlight::bots {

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

// The seed is for a bot's own chances: its lapses, and the random bot's choices. It learns nothing of the game by it.
std::unique_ptr<Bot> make_bot(Policy policy, const rules::Mode& mode, std::uint64_t seed = 0);

// With the policy that the mode names.
std::unique_ptr<Bot> make_bot(BotKind kind, const rules::Mode& mode, std::uint64_t seed);

}  // namespace shadowlight::bots
