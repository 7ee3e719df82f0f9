#include "audio/sound_system.hpp"

#include "audio/device.hpp"
#include "audio/quiet_drivers.hpp"

namespace shadowlight {

SoundSystem::SoundSystem() { quieten_sound_drivers(); }

DeviceList SoundSystem::list() { return Device::list(); }

std::unique_ptr<Device> SoundSystem::open(const std::string& name, bool headphones) {
    return Device::open(name, headphones);
}

bool SoundSystem::is_connected(const Device& device) { return device.is_connected(); }

bool SoundSystem::take_change() { return Device::take_change(); }

}  // namespace shadowlight
