#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <string>
#include <vector>

#include "audio/openal/al.hpp"
#include "audio/openal/sound_system.hpp"

namespace shadowlight::audio {

inline constexpr int kLoopbackRate = 44100;

// An OpenAL device with its context.
class Device {
public:
    // Both give null on failure. The loopback plays to no hardware: its mix is pulled with `render`.
    // An empty name is the default device's.
    static std::unique_ptr<Device> open(const std::string& name, bool headphones);
    static std::unique_ptr<Device> open_loopback(bool headphones, int channels = 2);
    static DeviceList list();
    // Whether OpenAL has told of a change among the devices since the last call. Before 1.24 it never does.
    static bool take_change();

    Device(const Device&) = delete;
    Device& operator=(const Device&) = delete;
    ~Device();

    void make_current() const;
    bool is_connected() const;
    // HRTF for headphones, panning for speakers.
    void set_headphones(bool headphones);
    // It may have been asked for and refused, as on a mono device.
    bool uses_hrtf() const;
    void set_paused(bool paused);
    void render(std::span<std::int16_t> samples);

private:
    Device(ALCdevice* device, int loopback_channels, bool headphones);
    static std::unique_ptr<Device> adopt(ALCdevice* device, int loopback_channels, bool headphones);
    std::vector<ALCint> attributes() const;

    ALCdevice* device_;
    int loopback_channels_;  // 0 for hardware
    bool headphones_;
    ALCcontext* context_;
};

}  // namespace shadowlight::audio
