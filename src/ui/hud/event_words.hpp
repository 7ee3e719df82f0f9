// What the player is told of each event.
#pragma once

#include <optional>
#include <string>

#include "rules/event.hpp"
#include "rules/story.hpp"

namespace shadowlight {

// From least to most urgent.
enum class Tone : std::uint8_t { Aside, News, Danger };

struct Message {
    std::string text;
    Tone tone = Tone::Aside;
    bool fleeting = false;  // true only until the next turn
};

// What to tell the player of an event, if anything. `world` is as the event left it. It gives away no creature that
// the player could not sense.
std::optional<Message> words_for(const Event& event, const World& world, const Story& story);

}  // namespace shadowlight
