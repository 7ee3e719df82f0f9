#pragma once

#include <filesystem>
#include <future>
#include <memory>
#include <optional>
#include <string>

#include "audio/sound_system.hpp"
#include "scene/sound/sound_frame.hpp"

namespace shadowlight {

class Playback;

// Plays the soundscape's frames on the chosen device, or else on the system's default. Without a device it is silent,
// and keeps looking for one. With one it looks only when it has cause, since each look may open a stream on the sound
// server. One mixer serves every game of a launch.
class Mixer {
public:
    // `sounds` is the folder assets/sounds.
    explicit Mixer(std::filesystem::path sounds);
    Mixer(std::filesystem::path sounds, std::unique_ptr<SoundSystem> system);
    ~Mixer();

    // To be called every frame. Devices are opened, and long sounds decoded, on other threads.
    void play(const SoundFrame& frame);
    // An empty name leaves the choice to the system.
    void choose_device(const std::string& name);
    // For a moment at which the player may have changed devices, or may want to.
    void look_for_devices() { is_survey_wanted_ = true; }
    // Those that there were to choose from at the last look.
    const std::vector<std::string>& device_names() const { return device_names_; }
    // Stops the device, for a hidden window. For the pause menu, see SoundStage::Paused.
    void set_paused(bool paused);
    // What the player should be told, such as that there is no device. Each notice is given once.
    std::optional<std::string> take_notice();

private:
    struct Survey {
        std::string chosen;              // when it began
        std::vector<std::string> names;  // of all the devices
        std::string name;                // of the one to use
        std::unique_ptr<Device> device;  // if it is not the one in use, and could be opened
    };

    void begin_survey(bool headphones);
    void finish_survey();

    std::filesystem::path sounds_;
    std::unique_ptr<SoundSystem> system_;
    std::unique_ptr<Playback> playback_;
    std::string chosen_;
    std::string device_name_;
    std::vector<std::string> device_names_;
    std::future<Survey> survey_;  // after the system, which its thread uses
    float until_survey_ = 0.0F;
    bool is_survey_wanted_ = false;
    bool paused_ = false;
    bool told_of_silence_ = false;
    bool told_of_stand_in_ = false;
    bool told_of_fault_ = false;
    std::optional<std::string> notice_;
};

}  // namespace shadowlight
