#include "audio/openal/sound_system.hpp"

#include "audio/openal/device.hpp"
#include "platform/audio_drivers.hpp"

namespace shadowlight::audio {

SoundSystem::SoundSystem() { platform::silence_audio_driver_logs(); }

DeviceList SoundSystem::list() { return Device::list(); }

std::unique_ptr<Device> SoundSystem::open(const std::string& name, bool headphones) {
    return Device::open(name, headphones);
}

bool SoundSystem::is_connected(const Device& device) { return device.is_connected(); }

bool SoundSystem::take_change() { return Device::take_change(); }

}  // namespace shadowlight::audio
