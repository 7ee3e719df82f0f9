#pragma once

#include <functional>

#include "bots/bot.hpp"

namespace shadowlight {

using PolicyChange = std::function<void(bots::Policy&)>;

// The mode's fair bot, with something changed.
inline std::unique_ptr<bots::Bot> fair_bot_with(const rules::Mode& mode, const PolicyChange& change = {}) {
    bots::Policy policy = bots::policy_for(bots::BotKind::Fair, mode);
    if (change) change(policy);
    return bots::make_bot(std::move(policy), mode);
}

// Sets one field, as in `setting(&Policy::listens, false)`.
template <typename Field, typename Value>
PolicyChange setting(Field bots::Policy::*field, Value value) {
    return [=](bots::Policy& policy) { policy.*field = value; };
}

}  // namespace shadowlight
