#pragma once

#include <string>

#include "support/catch.hpp"

namespace shadowlight {

// Checks that `attempt` throws an Error whose message has `words` in it.
template <typename Error, typename Attempt>
void check_refusal(Attempt attempt, const std::string& words) {
    std::string message = "(it was not refused)";
    try {
        attempt();
    } catch (const Error& error) {
        message = error.what();
    }
    CAPTURE(message, words);
    CHECK(message.find(words) != std::string::npos);
}

}  // namespace shadowlight
