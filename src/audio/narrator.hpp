#pragma once

#include <deque>

#include "audio/sound_field.hpp"
#include "content/modes/story.hpp"

namespace shadowlight::audio {

// Speech, one recording at a time. The field and the recordings must outlive it.
class Narrator {
public:
    explicit Narrator(SoundField& field) : field_(field) {}

    // Waits its turn, and for the listener to reach the level.
    void play_tape(const content::Recording& tape);
    // The same, but ringing round the cave.
    void announce(const content::Recording& line);
    // Unless something else is being said.
    void say_if_idle(const content::Recording& line);
    // The same, with the next of `lines` in rotation.
    void say_if_idle(const std::vector<content::Recording>& lines);
    // At once, over whatever is being said, and ringing round the cave.
    void say_now(const content::Recording& line);
    // At once, in place of whatever is being said, and even in a pause.
    void replay(const content::Recording& tape);
    void stop_replay();
    void stop_all();

    void advance(float seconds, bool paused);

    bool is_speaking() const { return current_ != nullptr && !held_; }
    std::string_view subtitle() const;

private:
    struct Waiting {
        const content::Recording* recording;
        float echo;
    };

    bool is_busy() const { return current_ != nullptr || !waiting_.empty(); }
    void speak(const content::Recording& recording, float echo, bool through_pause);
    void stop_current();

    SoundField& field_;
    std::deque<Waiting> waiting_;
    std::map<const std::vector<content::Recording>*, std::size_t> times_said_;
    const content::Recording* current_ = nullptr;
    SoundId sound_ = 0;
    float age_ = 0.0F;
    bool replaying_ = false;
    bool held_ = false;
};

}  // namespace shadowlight::audio
