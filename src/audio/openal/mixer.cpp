#include "audio/openal/mixer.hpp"

#include <algorithm>
#include <chrono>
#include <cmath>
#include <stdexcept>

#include "audio/openal/playback.hpp"
#include "content/words/words.hpp"
#include "platform/audio_drivers.hpp"

namespace shadowlight::audio {
namespace {

constexpr float kSecondsBetweenScans = 2.0F;  // at least

}  // namespace

Mixer::Mixer(SoundFiles sounds) : Mixer(std::move(sounds), std::make_unique<SoundSystem>()) {}

Mixer::Mixer(SoundFiles sounds, std::unique_ptr<SoundSystem> system)
    : sounds_(std::move(sounds)), system_(std::move(system)) {}

Mixer::~Mixer() = default;

void Mixer::play(const SoundFrame& frame) {
    if (paused_) return;
    if (playback_ && !system_->is_connected(playback_->device())) playback_.reset();
    is_scan_wanted_ |= system_->take_change();
    if (!scan_.valid()) {
        until_scan_ = std::max(until_scan_ - frame.seconds, 0.0F);
        if (until_scan_ == 0.0F && (is_scan_wanted_ || !playback_)) begin_scan(frame.headphones);
    } else if (scan_.wait_for(std::chrono::seconds(0)) == std::future_status::ready) {
        finish_scan();
    }
    if (!playback_) return;

    playback_->play(frame);
    if (playback_->failure() && !std::exchange(reported_failure_, true)) notice_ = playback_->failure();
}

void Mixer::begin_scan(bool headphones) {
    is_scan_wanted_ = false;
    const std::optional<std::string> in_use = playback_ ? std::optional(device_name_) : std::nullopt;
    scan_ = std::async(std::launch::async, [system = system_.get(), chosen = chosen_, in_use, headphones] {
        const DeviceList list = system->list();
        DeviceScan scan{.chosen = chosen, .names = list.names, .name = chosen};
        if (std::ranges::count(list.names, chosen) > 0) {
            if (chosen != in_use) scan.device = system->open(chosen, headphones);
            if (chosen == in_use || scan.device) return scan;
        }
        scan.name = list.default_name;
        if (scan.name != in_use) scan.device = system->open("", headphones);
        return scan;
    });
}

void Mixer::finish_scan() {
    DeviceScan scan = scan_.get();
    until_scan_ = scan.chosen == chosen_ ? kSecondsBetweenScans : 0.0F;
    device_names_ = std::move(scan.names);
    if (scan.device) {
        playback_.reset();
        playback_ = std::make_unique<Playback>(std::move(scan.device), sounds_, Decoding::Background);
        device_name_ = std::move(scan.name);
        reported_silence_ = false;
    } else if (!playback_ && !std::exchange(reported_silence_, true)) {
        notice_ = content::tr("notice.no_sound_device");
    }
    const bool is_fallback = playback_ && !scan.chosen.empty() && device_name_ != scan.chosen;
    if (!std::exchange(reported_fallback_, is_fallback) && is_fallback)
        notice_ = content::tr("notice.sound_device_missing", {{"device", scan.chosen}});
}

void Mixer::choose_device(const std::string& name) {
    if (name == chosen_) return;
    chosen_ = name;
    until_scan_ = 0.0F;
    look_for_devices();
}

void Mixer::set_paused(bool paused) {
    if (std::exchange(paused_, paused) != paused && playback_) playback_->device().set_paused(paused);
}

std::optional<std::string> Mixer::take_notice() { return std::exchange(notice_, std::nullopt); }

Recorder::Recorder(SoundFiles sounds) : recording_{.channels = 2, .rate = kLoopbackRate} {
    platform::silence_audio_driver_logs();
    std::unique_ptr<Device> device = Device::open_loopback(true);
    if (!device) throw std::runtime_error("OpenAL gave no loopback device: install OpenAL Soft 1.19 or newer");
    playback_ = std::make_unique<Playback>(std::move(device), std::move(sounds), Decoding::Immediate);
}

Recorder::~Recorder() = default;

void Recorder::record(const SoundFrame& frame) {
    playback_->play(frame);
    if (playback_->failure()) throw std::runtime_error(*playback_->failure());

    seconds_ += frame.seconds;
    const std::size_t recorded = recording_.samples.size();
    recording_.samples.resize(static_cast<std::size_t>(std::llround(seconds_ * recording_.rate)) * recording_.channels);
    playback_->device().render(std::span(recording_.samples).subspan(recorded));
}

}  // namespace shadowlight::audio
