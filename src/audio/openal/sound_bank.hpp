#pragma once

#include <filesystem>
#include <future>
#include <map>
#include <memory>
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
    std::size_t bytes = 0;
};

// The sounds of one device, each decoded when it is asked for, and kept while it is held or was lately.
class SoundBank {
public:
    SoundBank(SoundFiles files, Decoding decoding);

    // Null while it is being decoded, and for good if it is missing or damaged.
    // It must be held for as long as a source uses its buffer.
    std::shared_ptr<const LoadedSound> find(const PlayingSound& playing);
    // Of the sounds that nothing holds, frees those unused for longest, until the rest fit in `most_bytes`.
    void evict_down_to(std::size_t most_bytes);
    // What is wrong with the first sound that could not be had.
    const std::optional<std::string>& failure() const { return failure_; }

private:
    struct Decoded {
        Clip clip;
        PeakEnvelope envelope;
    };
    struct Slot {
        std::future<Decoded> decoding;
        std::shared_ptr<const LoadedSound> sound;
        std::uint64_t last_used = 0;
    };

    std::future<Decoded> begin_decoding(const std::filesystem::path& file, bool looped) const;
    void finish_decoding_if_ready(Slot& slot);

    Decoding decoding_;
    SoundFiles files_;
    std::map<std::filesystem::path, Slot> slots_;
    std::uint64_t clock_ = 0;  // counts evictions
    std::optional<std::string> failure_;
};

}  // namespace shadowlight::audio
