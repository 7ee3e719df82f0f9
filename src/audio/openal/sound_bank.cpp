#include "audio/openal/sound_bank.hpp"

#include <algorithm>
#include <chrono>
#include <vector>

namespace shadowlight::audio {
namespace {

// A file this small decodes in two or three milliseconds, and is a sound that must not be late.
constexpr std::uintmax_t kSmallFileBytes = 40'000;

}  // namespace

SoundBank::SoundBank(SoundFiles files, Decoding decoding) : decoding_(decoding), files_(std::move(files)) {}

std::shared_ptr<const LoadedSound> SoundBank::find(const PlayingSound& playing) {
    const auto variants = files_.find(playing.name);
    if (variants == files_.end()) {
        if (!failure_) failure_ = playing.name + "-1.ogg: this sound is missing; reinstall the game";
        return nullptr;
    }
    const std::filesystem::path& file = variants->second[playing.variant % variants->second.size()];
    const auto [place, is_new] = slots_.try_emplace(file);
    Slot& slot = place->second;
    if (is_new) slot.decoding = begin_decoding(file, playing.looped);
    finish_decoding_if_ready(slot);
    slot.last_used = clock_;
    return slot.sound;
}

void SoundBank::evict_down_to(std::size_t most_bytes) {
    std::vector<decltype(slots_)::iterator> idle;
    std::size_t idle_bytes = 0;
    for (auto place = slots_.begin(); place != slots_.end(); ++place) {
        Slot& slot = place->second;
        if (slot.sound.use_count() > 1) slot.last_used = clock_;
        if (slot.last_used == clock_) continue;
        finish_decoding_if_ready(slot);  // whatever asked for it has gone
        if (!slot.sound) continue;
        idle.push_back(place);
        idle_bytes += slot.sound->bytes;
    }
    ++clock_;
    if (idle_bytes <= most_bytes) return;

    std::ranges::sort(idle, {}, [](auto place) { return place->second.last_used; });
    for (auto oldest = idle.begin(); idle_bytes > most_bytes; ++oldest) {
        idle_bytes -= (*oldest)->second.sound->bytes;
        slots_.erase(*oldest);
    }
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

void SoundBank::finish_decoding_if_ready(Slot& slot) {
    if (!slot.decoding.valid() || slot.decoding.wait_for(std::chrono::seconds(0)) == std::future_status::timeout)
        return;
    try {
        auto [clip, envelope] = slot.decoding.get();
        const std::size_t bytes = clip.samples.size() * sizeof(std::int16_t);
        slot.sound = std::make_shared<const LoadedSound>(
            LoadedSound{.envelope = std::move(envelope), .seconds = clip.seconds(), .bytes = bytes});
        alBufferData(slot.sound->buffer.id(), clip.channels == 1 ? AL_FORMAT_MONO16 : AL_FORMAT_STEREO16,
                     clip.samples.data(), static_cast<ALsizei>(bytes), clip.rate);
    } catch (const std::runtime_error& error) {
        if (!failure_) failure_ = error.what();
    }
}

}  // namespace shadowlight::audio
