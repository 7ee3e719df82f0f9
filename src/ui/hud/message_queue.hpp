#pragma once

#include <vector>

#include "ui/animation.hpp"
#include "ui/text/event_messages.hpp"

namespace shadowlight::ui {

// Messages, one at a time. One that cannot wait comes at once or not at all; the rest take turns until they are stale.
class MessageQueue {
public:
    void add(Message message);
    void end_turn();
    void dismiss_transient();

    void advance(float seconds);
    // In place of `advance`, while nothing can be shown.
    void hold_back(float seconds);
    // Skips to the latest, fully shown.
    void settle();

    // Null if there is none.
    const Message* current() const { return entries_.empty() ? nullptr : &entries_.front().message; }
    float opacity() const { return entries_.empty() ? 0.0F : entries_.front().fade.opacity(); }

private:
    struct Entry {
        Message message;
        Fade fade;
        int turns = 0;
        float seconds_waited = 0.0F;

        bool outranks(const Message& other) const;
        bool is_half_read() const { return fade.age > fade.fade_in + fade.hold / 2.0F; }
    };

    void interrupt(Entry entry);
    void drop_stale();

    std::vector<Entry> entries_;  // only the first may be one that cannot wait
};

}  // namespace shadowlight::ui
