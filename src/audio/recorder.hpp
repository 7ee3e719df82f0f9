#pragma once

#include <filesystem>
#include <memory>

#include "audio/clip.hpp"
#include "scene/sound/sound_frame.hpp"

namespace shadowlight {

class Playback;

// The game's own mix, made through OpenAL's loopback: no device is needed, and it does not run in real time.
class Recorder {
public:
    // `sounds` is the folder assets/sounds. Throws if OpenAL has no loopback.
    explicit Recorder(const std::filesystem::path& sounds);
    ~Recorder();

    // Adds `frame.seconds` of it to the recording. Throws if one of its sounds is missing or damaged.
    void record(const SoundFrame& frame);

    const Clip& recording() const { return recording_; }

private:
    std::unique_ptr<Playback> playback_;
    Clip recording_;
    double seconds_ = 0.0;
};

}  // namespace shadowlight
