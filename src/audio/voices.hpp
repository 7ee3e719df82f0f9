// The voices that a creature may have: each folder of assets/creatures that has recordings.
#pragma once

#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "audio/sound_files.hpp"
#include "audio/sounds.hpp"

namespace shadowlight::audio {

// A call as one voice makes it.
struct VoicedCall {
    std::string_view folder;  // of the voice that has the recording
    Sound sound;
};

class Voices {
public:
    // The table must outlive them. Throws FileError if a recording is of no call.
    Voices(const SoundTable& table, const SoundFiles& call_files);
    Voices(const Voices&) = delete;  // the calls refer to the names
    Voices& operator=(const Voices&) = delete;

    const std::vector<std::string_view>& names() const { return names_; }
    // Any kind may borrow any voice, so a call that the voice lacks is made with its stand-in, or else by the default
    // voice. So is every call of a voice that there is not.
    const VoicedCall& call(std::string_view voice, const Sound& call) const;

private:
    using Calls = std::map<std::string_view, VoicedCall>;

    VoicedCall find_recording(std::string_view voice, const Sound& call, const SoundFiles& call_files) const;

    const SoundTable& table_;
    std::map<std::string, Calls, std::less<>> calls_by_voice_;
    std::vector<std::string_view> names_;
};

// The game's and the player's mods', found at the first call.
const Voices& voices();

}  // namespace shadowlight::audio
