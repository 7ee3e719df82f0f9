#pragma once

#include <future>
#include <memory>
#include <optional>
#include <string>

#include "audio/openal/clip.hpp"
#include "audio/openal/sound_system.hpp"
#include "audio/sound_files.hpp"
#include "audio/sound_frame.hpp"

namespace shadowlight::audio {

class Playback;

// Plays the soundscape's frames on the chosen device, or else on the system's default. Without a device it is silent,
// and keeps looking for one. With one it looks only when it has cause, since each look may open a stream on the sound
// server. One mixer serves every game of a launch.
class Mixer {
public:
    explicit Mixer(SoundFiles sounds);
    Mixer(SoundFiles sounds, std::unique_ptr<SoundSystem> system);
    ~Mixer();

    // To be called every frame. Devices are opened, and long sounds decoded, on other threads.
    void play(const SoundFrame& frame);
    // An empty name leaves the choice to the system.
    void choose_device(const std::string& name);
    // For a moment at which the player may have changed devices, or may want to.
    void look_for_devices() { is_scan_wanted_ = true; }
    // Those that there were to choose from at the last look.
    const std::vector<std::string>& device_names() const { return device_names_; }
    // Stops the device, for a hidden window. For the pause menu, see SoundState::Paused.
    void set_paused(bool paused);
    // What the player should be told, such as that there is no device. Each notice is given once.
    std::optional<std::string> take_notice();

private:
    struct DeviceScan {
        std::string chosen;              // when it began
        std::vector<std::string> names;  // of all the devices
        std::string name;                // of the one to use
        std::unique_ptr<Device> device;  // if it is not the one in use, and could be opened
    };

    void begin_scan(bool headphones);
    void finish_scan();

    SoundFiles sounds_;
    std::unique_ptr<SoundSystem> system_;
    std::unique_ptr<Playback> playback_;
    std::string chosen_;
    std::string device_name_;
    std::vector<std::string> device_names_;
    std::future<DeviceScan> scan_;  // after the system, which its thread uses
    float until_scan_ = 0.0F;
    bool is_scan_wanted_ = false;
    bool paused_ = false;
    bool reported_silence_ = false;
    bool reported_fallback_ = false;
    bool reported_failure_ = false;
    std::optional<std::string> notice_;
};

class Playback;

// The game's own mix, made through OpenAL's loopback: no device is needed, and it does not run in real time.
class Recorder {
public:
    // Throws if OpenAL has no loopback.
    explicit Recorder(SoundFiles sounds);
    ~Recorder();

    // Adds `frame.seconds` of it to the recording. Throws if one of its sounds is missing or damaged.
    void record(const SoundFrame& frame);

    const Clip& recording() const { return recording_; }

private:
    std::unique_ptr<Playback> playback_;
    Clip recording_;
    double seconds_ = 0.0;
};

}  // namespace shadowlight::audio
