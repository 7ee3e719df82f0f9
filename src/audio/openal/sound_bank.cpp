#include "audio/openal/sound_bank.hpp"

#include <chrono>

namespace shadowlight::audio {
namespace {

// A file this small decodes in a millisecond or two, and is a sound that must not be late.
constexpr std::uintmax_t kSmallFileBytes = 24'000;

}  // namespace

SoundBank::SoundBank(SoundFiles files, Decoding decoding) : decoding_(decoding), files_(std::move(files)) {}

const LoadedSound* SoundBank::find(const PlayingSound& playing) {
    const auto variants = files_.find(playing.name);
    if (variants == files_.end()) {
        if (!failure_) failure_ = playing.name + "-1.ogg: this sound is missing; reinstall the game";
        return nullptr;
    }
    const std::filesystem::path& file = variants->second[playing.variant % variants->second.size()];
    const auto [place, is_new] = slots_.try_emplace(file);
    Slot& slot = place->second;
    if (is_new) slot.decoding = begin_decoding(file, playing.looped);
    if (slot.decoding.valid() && slot.decoding.wait_for(std::chrono::seconds(0)) != std::future_status::timeout)
        finish_decoding(slot);
    return slot.sound ? &*slot.sound : nullptr;
}

std::future<SoundBank::Decoded> SoundBank::begin_decoding(const std::filesystem::path& file, bool looped) const {
    std::error_code unreadable;
    const bool at_once =
        decoding_ == Decoding::Immediate || std::filesystem::file_size(file, unreadable) <= kSmallFileBytes;
    return std::async(at_once ? std::launch::deferred : std::launch::async, [file, looped] {
        Clip clip = decode_clip(file);
        if (looped) close_loop(clip);
        PeakEnvelope envelope(clip);
        return Decoded{std::move(clip), std::move(envelope)};
    });
}

void SoundBank::finish_decoding(Slot& slot) {
    try {
        auto [clip, envelope] = slot.decoding.get();
        slot.sound = LoadedSound{.envelope = std::move(envelope), .seconds = clip.seconds()};
        alBufferData(slot.sound->buffer.id(), clip.channels == 1 ? AL_FORMAT_MONO16 : AL_FORMAT_STEREO16,
                     clip.samples.data(), static_cast<ALsizei>(clip.samples.size() * sizeof(std::int16_t)), clip.rate);
    } catch (const std::runtime_error& error) {
        if (!failure_) failure_ = error.what();
    }
}

}  // namespace shadowlight::audio
