// What a listener hears, as samples, through OpenAL's loopback.
#pragma once

#include "audio/measure.hpp"
#include "audio/openal/mixer.hpp"
#include "support/listener.hpp"

namespace shadowlight::audio {

// Which sounds are recorded: all, those of one bus, or those that pass a test.
struct SoundFilter {
    SoundFilter() = default;
    SoundFilter(Bus bus) : passes([bus](const PlayingSound& sound) { return sound.bus == bus; }) {}
    SoundFilter(std::predicate<PlayingSound> auto test) : passes(test) {}

    std::function<bool(const PlayingSound&)> passes;
};

inline void record_into(Recorder& recorder, Listener& listener, float seconds, const SoundFilter& only = {}) {
    listener.wait(seconds, [&](SoundFrame frame) {
        if (only.passes) std::erase_if(frame.sounds, std::not_fn(only.passes));
        recorder.record(frame);
    });
}

inline Clip recording_of(Listener& listener, float seconds, const SoundFilter& only = {}) {
    Recorder recorder(shipped_sound_files());
    record_into(recorder, listener, seconds, only);
    return recorder.recording();
}

}  // namespace shadowlight::audio
