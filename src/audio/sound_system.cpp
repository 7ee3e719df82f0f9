#include "audio/sound_system.hpp"

#include "audio/device.hpp"
#include "audio/quiet_drivers.hpp"

namespace shadowlight {

SoundSystem::SoundSystem() { quieten_sound_drivers(); }

std::string SoundSystem::default_name() { return Device::default_name(); }

std::unique_ptr<Device> SoundSystem::open_default(bool headphones) { return Device::open_default(headphones); }

bool SoundSystem::is_connected(const Device& device) { return device.is_connected(); }

}  // namespace shadowlight
