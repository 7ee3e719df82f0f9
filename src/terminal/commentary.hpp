#pragma once

#include <deque>

#include "scene/sound/soundscape.hpp"
#include "ui/hud/event_words.hpp"

namespace shadowlight {

// All that is said during one game: the messages, and what would be heard if there were any sound.
class Commentary {
public:
    // Both must outlive it.
    Commentary(const World& world, const Story& story);

    // To be called after every `step`, with what it returned.
    void present(const Events& events);
    // Lets the sounds and the speech go on.
    void advance(float seconds);
    // For a reader who is not shown time passing: all that is being spoken becomes messages at once.
    void hear_out();
    // The messages so far have been read.
    void turn_page();

    const std::vector<Message>& messages() const { return messages_; }
    // Oldest first.
    const std::deque<std::string>& history() const { return history_; }
    // Each with the point of the compass that it comes from, the newest first: "[scraping NE]".
    std::vector<std::string> captions() const;
    std::string_view subtitle() const { return soundscape_.subtitle(); }

private:
    void say(Message message);
    void note(std::string text);
    void name_level();
    void name_room(const Bay& room);

    const World& world_;
    const Story& story_;
    Settings hearing_{.sound = {.subtitles = true, .captions = true}};
    Soundscape soundscape_{world_, story_, hearing_};
    std::vector<Message> messages_;
    std::deque<std::string> history_;
    std::optional<Message> tally_;  // it stays for some turns
    int tally_turn_ = 0;
};

// "NE"
std::string_view compass_point(Direction direction);

}  // namespace shadowlight
