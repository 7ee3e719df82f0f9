// What the player is told of each event.
#pragma once

#include <optional>
#include <string>

#include "content/events/event_table.hpp"
#include "content/modes/story.hpp"
#include "rules/event.hpp"
#include "ui/help/creature_notes.hpp"

namespace shadowlight::ui {

using content::Priority;

struct Message {
    std::string text;
    Priority priority = Priority::Low;
    bool is_transient = false;  // true only until the next turn
    bool is_reply = false;      // says why a command was not carried out

    bool can_wait() const {
        return priority == Priority::Low || (priority == Priority::Normal && !is_transient && !is_reply);
    }
};

// How much is told. The map and the terminal tell all.
struct MessageStyle {
    const CreatureNotes* notes = nullptr;  // if given, a creature has a name only once they have it
    bool has_numbers = true;               // dice, damage and odds
    bool tells_what_is_seen = true;        // of a creature that is lit and in front of the player
};

// The words that its row of assets/events.toml names, if any. `world` is as the event's turn left it.
std::optional<Message> message_for(const rules::Event& event, const rules::World& world, const content::Story& story,
                                   const MessageStyle& style = {});

// Those of one command. One of low priority is left out if anything more happened.
std::vector<Message> messages_for(const rules::Events& events, const rules::World& world, const content::Story& story,
                                  const MessageStyle& style = {});

// Whether it is within the width of the first-person view, lit or not.
bool is_ahead(const rules::Player& player, Cell cell);

}  // namespace shadowlight::ui
