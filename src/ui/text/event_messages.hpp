// What the player is told of each event.
#pragma once

#include <optional>
#include <string>

#include "content/events/event_table.hpp"
#include "content/modes/story.hpp"
#include "rules/event.hpp"

namespace shadowlight::ui {

using content::Priority;

struct Message {
    std::string text;
    Priority priority = Priority::Low;
    bool is_transient = false;  // true only until the next turn
};

// The words that its row of assets/events.toml names, if any. `world` is as the event's turn left it.
std::optional<Message> message_for(const rules::Event& event, const rules::World& world, const content::Story& story);

// Those of one command. One of low priority is left out if anything more happened.
std::vector<Message> messages_for(const rules::Events& events, const rules::World& world, const content::Story& story);

}  // namespace shadowlight::ui
