#pragma once

#include <map>
#include <memory>
#include <optional>
#include <vector>

#include "audio/openal/device.hpp"
#include "audio/openal/limiter.hpp"
#include "audio/openal/sound_bank.hpp"
#include "audio/sound_frame.hpp"

namespace shadowlight::audio {

// Makes one device's sources match each frame. All that it knows is in the frame, so a new one on another device
// picks up every sound where the last left off.
class Playback {
public:
    Playback(std::unique_ptr<Device> device, SoundFiles sounds, Decoding decoding);
    Playback(const Playback&) = delete;
    Playback& operator=(const Playback&) = delete;
    ~Playback();

    void play(const SoundFrame& frame);

    Device& device() { return *device_; }
    const std::optional<std::string>& failure() const { return bank_.failure(); }

private:
    struct Channel {
        std::string name;
        float age = 0.0F;
        bool looped = false;
        std::shared_ptr<const LoadedSound> sound;  // null until it has begun
        std::optional<AlSource> source;            // empty again once it has played out
    };
    struct Fading {
        std::shared_ptr<const LoadedSound> sound;
        AlSource source;
        float gain = 0.0F;
        float fade_seconds = 0.0F;
        float age = 0.0F;
    };

    void fade_out(float seconds);
    void release_unwanted(const SoundFrame& frame);
    void start_channel(Channel& channel, const PlayingSound& playing);
    void update_channel(Channel& channel, const PlayingSound& playing);
    void expect_peak(const LoadedSound& sound, const PlayingSound& playing, float position);
    void configure_source(ALuint source, const PlayingSound& playing) const;
    void set_reverb(const Reverb& reverb);

    // In the order that they must be made; OpenAL will not delete an object that another still uses.
    std::unique_ptr<Device> device_;
    SoundBank bank_;
    AlFilter filter_;
    AlEffect reverb_;
    AlEffectSlot reverb_slot_;
    std::map<std::uint32_t, Channel> channels_;
    std::vector<Fading> fading_;
    std::vector<ALuint> starting_;
    std::optional<Reverb> applied_reverb_;
    Limiter limiter_;
    bool uses_hrtf_ = false;
};

}  // namespace shadowlight::audio
