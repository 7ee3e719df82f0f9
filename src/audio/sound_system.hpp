#pragma once

#include <memory>
#include <string>

namespace shadowlight {

class Device;

// Where the mixer gets its devices. This one is the machine's own; a test stands in for it to pull the plug.
class SoundSystem {
public:
    SoundSystem();
    virtual ~SoundSystem() = default;

    // These two may be slow, and are called on another thread.
    virtual std::string default_name();
    virtual std::unique_ptr<Device> open_default(bool headphones);

    virtual bool is_connected(const Device& device);
};

}  // namespace shadowlight
