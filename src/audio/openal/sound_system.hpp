#pragma once

#include <memory>
#include <string>
#include <vector>

namespace shadowlight::audio {

class Device;

struct DeviceList {
    std::vector<std::string> names;
    std::string default_name;
};

// Where the mixer gets its devices. This one is the machine's own; a test stands in for it to pull the plug.
class SoundSystem {
public:
    SoundSystem();
    virtual ~SoundSystem() = default;

    // These two may be slow, and are called on another thread.
    virtual DeviceList list();
    virtual std::unique_ptr<Device> open(const std::string& name, bool headphones);  // as Device::open

    virtual bool is_connected(const Device& device);
    virtual bool take_change();  // as Device::take_change
};

}  // namespace shadowlight::audio
