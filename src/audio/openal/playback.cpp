#include "audio/openal/playback.hpp"

#include <glm/trigonometric.hpp>

#include <algorithm>
#include <array>
#include <cmath>

#include "audio/easing.hpp"

namespace shadowlight::audio {
namespace {

// In seconds.
constexpr float kCutLoopFade = 0.7F;  // for a sound that is dropped from the frame at full voice
constexpr float kCutSoundFade = 0.08F;
constexpr float kSilencingTime = 0.08F;  // a source is silenced this long before it is stopped, or it would click
constexpr float kSlightlyLate = 0.05F;   // a sound no older than this is played from its start
constexpr float kLookAhead = 0.15F;      // past the next frame, even a slow one
constexpr float kNoticeableDecayChange = 0.02F;

constexpr std::size_t kMostIdleBytes = 4 << 20;  // a minute of mono: the steps and calls that will soon come again

constexpr float kNearEarGain = 1.8F;    // the HRTF makes a sound at one side louder than it was
constexpr float kEchoPeakShare = 0.4F;  // what a send adds to the peak, once the reverb has spread it out
constexpr float kReverbTreble = 0.6F;

std::unique_ptr<Device> made_current(std::unique_ptr<Device> device) {
    device->make_current();
    return device;
}

void set_listener_orientation(float yaw_degrees, float pitch_degrees) {
    const float yaw = glm::radians(yaw_degrees);
    const float pitch = glm::radians(pitch_degrees);
    const glm::vec3 level{std::sin(yaw), 0.0F, -std::cos(yaw)};
    const glm::vec3 vertical{0.0F, 1.0F, 0.0F};
    const glm::vec3 ahead = level * std::cos(pitch) + vertical * std::sin(pitch);
    const glm::vec3 up = vertical * std::cos(pitch) - level * std::sin(pitch);
    const std::array orientation{ahead.x, ahead.y, ahead.z, up.x, up.y, up.z};
    alListenerfv(AL_ORIENTATION, orientation.data());
}

}  // namespace

Playback::Playback(std::unique_ptr<Device> device, SoundFiles sounds, Decoding decoding)
    : device_(made_current(std::move(device))), bank_(std::move(sounds), decoding) {
    alDistanceModel(AL_NONE);  // the soundscape has measured the way through the cave
    alFilteri(filter_.id(), AL_FILTER_TYPE, AL_FILTER_LOWPASS);
    alEffecti(reverb_.id(), AL_EFFECT_TYPE, AL_EFFECT_REVERB);
    alEffectf(reverb_.id(), AL_REVERB_GAINHF, kReverbTreble);
}

Playback::~Playback() { device_->make_current(); }

void Playback::play(const SoundFrame& frame) {
    device_->make_current();
    device_->set_headphones(frame.headphones);
    uses_hrtf_ = device_->uses_hrtf();
    release_unwanted(frame);
    fade_out(frame.seconds);
    for (const PlayingSound& playing : frame.sounds) {
        Channel& channel = channels_[playing.id];
        channel.name = playing.name;
        channel.age = playing.age;
        channel.looped = playing.looped;
        if (channel.sound == nullptr)
            start_channel(channel, playing);
        else
            update_channel(channel, playing);
    }
    set_listener_orientation(frame.yaw, frame.pitch);
    set_reverb(frame.reverb);
    alListenerf(AL_GAIN, limiter_.update(frame.seconds));
    // Last, so that no sound starts before the limiter has made room for it.
    for (const ALuint source : std::exchange(starting_, {})) alSourcePlay(source);
    bank_.evict_down_to(kMostIdleBytes);
}

void Playback::fade_out(float seconds) {
    std::erase_if(fading_, [](const Fading& fading) { return fading.age > fading.fade_seconds + kSilencingTime; });
    for (Fading& fading : fading_) {
        fading.age += seconds;
        alSourcef(fading.source.id(), AL_GAIN, fading.gain * inverse_lerp(fading.age, fading.fade_seconds, 0.0F));
    }
}

void Playback::release_unwanted(const SoundFrame& frame) {
    for (auto place = channels_.begin(); place != channels_.end();) {
        Channel& channel = place->second;
        const auto playing = std::ranges::find(frame.sounds, place->first, &PlayingSound::id);
        // A new game's soundscape counts its ids from the start again.
        if (playing != frame.sounds.end() && playing->name == channel.name && playing->age >= channel.age) {
            ++place;
            continue;
        }
        if (channel.source) {
            float gain = 0.0F;
            alGetSourcef(channel.source->id(), AL_GAIN, &gain);
            fading_.push_back(
                {channel.sound, std::move(*channel.source), gain, channel.looped ? kCutLoopFade : kCutSoundFade});
        }
        place = channels_.erase(place);
    }
}

void Playback::start_channel(Channel& channel, const PlayingSound& playing) {
    channel.sound = bank_.find(playing);
    if (channel.sound == nullptr || (!playing.looped && playing.age >= channel.sound->seconds)) return;
    const ALuint source = channel.source.emplace().id();
    if (source == 0) {  // all are in use: try again next frame
        channel.source.reset();
        channel.sound = nullptr;
        return;
    }
    alSourcei(source, AL_BUFFER, static_cast<ALint>(channel.sound->buffer.id()));
    alSourcei(source, AL_LOOPING, playing.looped ? AL_TRUE : AL_FALSE);
    alSourcei(source, AL_SOURCE_RELATIVE, playing.direction ? AL_FALSE : AL_TRUE);
    configure_source(source, playing);
    if (playing.age > kSlightlyLate) {
        alSourcef(source, AL_SEC_OFFSET, std::fmod(playing.age, channel.sound->seconds));
        alSourcef(source, AL_GAIN, 0.0F);  // it comes in mid-wave, so it is faded up by the next frame
    }
    expect_peak(*channel.sound, playing, 0.0F);
    starting_.push_back(source);
}

void Playback::update_channel(Channel& channel, const PlayingSound& playing) {
    if (!channel.source) return;
    const ALuint source = channel.source->id();
    ALint state = AL_STOPPED;
    alGetSourcei(source, AL_SOURCE_STATE, &state);
    if (state == AL_STOPPED) {
        channel.source.reset();
        return;
    }
    configure_source(source, playing);
    float position = 0.0F;
    alGetSourcef(source, AL_SEC_OFFSET, &position);
    expect_peak(*channel.sound, playing, position);
}

void Playback::expect_peak(const LoadedSound& sound, const PlayingSound& playing, float position) {
    const float peak = sound.envelope.highest(position, kLookAhead * playing.pitch, playing.looped);
    limiter_.expect(
        peak * std::hypot(playing.gain * (playing.direction ? kNearEarGain : 1.0F), playing.echo * kEchoPeakShare));
}

void Playback::configure_source(ALuint source, const PlayingSound& playing) const {
    // A filter can only turn a sound down, so the source carries the greater gain and each path takes its share.
    const float gain = std::min(1.0F, std::max(playing.gain, playing.echo));
    const auto filter_for = [&](float path_gain) {
        alFilterf(filter_.id(), AL_LOWPASS_GAIN, path_gain < gain ? path_gain / gain : 1.0F);
        alFilterf(filter_.id(), AL_LOWPASS_GAINHF, playing.treble);
        return static_cast<ALint>(filter_.id());
    };
    alSourcef(source, AL_GAIN, gain);
    // Music is kept from the HRTF, but is otherwise panned: direct channels that the device lacks would be dropped.
    alSourcei(source, AL_DIRECT_CHANNELS_SOFT, uses_hrtf_ && !playing.direction ? AL_TRUE : AL_FALSE);
    alSourcef(source, AL_PITCH, playing.pitch);
    alSourcei(source, AL_DIRECT_FILTER, filter_for(playing.gain));
    if (playing.echo > 0.0F)
        alSource3i(source, AL_AUXILIARY_SEND_FILTER, static_cast<ALint>(reverb_slot_.id()), 0,
                   filter_for(playing.echo));
    const glm::vec3 position = playing.direction.value_or(glm::vec3(0.0F));
    alSource3f(source, AL_POSITION, position.x, position.y, position.z);
}

void Playback::set_reverb(const Reverb& reverb) {
    if (applied_reverb_ && std::abs(reverb.decay_seconds - applied_reverb_->decay_seconds) < kNoticeableDecayChange)
        return;
    applied_reverb_ = reverb;
    alEffectf(reverb_.id(), AL_REVERB_GAIN, reverb.gain);
    alEffectf(reverb_.id(), AL_REVERB_DECAY_TIME, reverb.decay_seconds);
    alEffectf(reverb_.id(), AL_REVERB_DECAY_HFRATIO, reverb.brightness);
    alEffectf(reverb_.id(), AL_REVERB_REFLECTIONS_DELAY, reverb.delay_seconds);
    alAuxiliaryEffectSloti(reverb_slot_.id(), AL_EFFECTSLOT_EFFECT, static_cast<ALint>(reverb_.id()));
}

}  // namespace shadowlight::audio
