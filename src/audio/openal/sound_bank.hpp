#pragma once

#include <filesystem>
#include <future>
#include <map>
#include <optional>
#include <string>

#include "audio/openal/al.hpp"
#include "audio/openal/limiter.hpp"
#include "audio/sound_files.hpp"
#include "audio/sound_frame.hpp"

namespace shadowlight::audio {

enum class Decoding : std::uint8_t {
    Background,  // a long sound joins in when it is ready, so that no frame waits for it
    Immediate,
};

struct LoadedSound {
    AlBuffer buffer;
    PeakEnvelope envelope;
    float seconds = 0.0F;
};

// The sounds of one device, each decoded when it is first asked for.
class SoundBank {
public:
    SoundBank(SoundFiles files, Decoding decoding);

    // Null while it is being decoded, and for good if it is missing or damaged.
    const LoadedSound* find(const PlayingSound& playing);
    // What is wrong with the first sound that could not be had.
    const std::optional<std::string>& failure() const { return failure_; }

private:
    struct Decoded {
        Clip clip;
        PeakEnvelope envelope;
    };
    struct Slot {
        std::future<Decoded> decoding;
        std::optional<LoadedSound> sound;
    };

    std::future<Decoded> begin_decoding(const std::filesystem::path& file, bool looped) const;
    void finish_decoding(Slot& slot);

    Decoding decoding_;
    SoundFiles files_;
    std::map<std::filesystem::path, Slot> slots_;
    std::optional<std::string> failure_;
};

}  // namespace shadowlight::audio
