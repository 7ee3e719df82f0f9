#pragma once

#include <filesystem>
#include <optional>
#include <string>

#include "scene/sound/sound_frame.hpp"

namespace shadowlight {

// Plays the soundscape's frames. One mixer serves every game of a sitting.
class Mixer {
public:
    // Plays on the system's default device. Without one it is silent, and keeps looking for one.
    // `sounds` is the folder assets/sounds.
    explicit Mixer(const std::filesystem::path& sounds);

    // To be called every frame. Never waits for a file or a device.
    void play(const SoundFrame& frame);
    // Stops the device, for a hidden window. For the pause menu, see SoundStage::Paused.
    void set_paused(bool paused);
    // What the player should be told, such as that there is no device. Each notice is given once.
    std::optional<std::string> take_notice();
};

}  // namespace shadowlight
