#include "audio/mixer.hpp"

#include <chrono>

#include "audio/playback.hpp"
#include "scene/sound/glide.hpp"

namespace shadowlight {
namespace {

constexpr float kSecondsBetweenSurveys = 2.0F;

}  // namespace

Mixer::Mixer(std::filesystem::path sounds) : Mixer(std::move(sounds), std::make_unique<SoundSystem>()) {}

Mixer::Mixer(std::filesystem::path sounds, std::unique_ptr<SoundSystem> system)
    : sounds_(std::move(sounds)), system_(std::move(system)) {}

Mixer::~Mixer() = default;

void Mixer::play(const SoundFrame& frame) {
    if (paused_) return;
    if (playback_ && !system_->is_connected(playback_->device())) playback_.reset();
    if (!survey_.valid()) {
        if (runs_out(until_survey_, frame.seconds)) begin_survey(frame.headphones);
    } else if (survey_.wait_for(std::chrono::seconds(0)) == std::future_status::ready) {
        finish_survey();
    }
    if (!playback_) return;

    playback_->play(frame);
    if (playback_->fault() && !std::exchange(told_of_fault_, true)) notice_ = playback_->fault();
}

void Mixer::begin_survey(bool headphones) {
    const std::optional<std::string> in_use = playback_ ? std::optional(device_name_) : std::nullopt;
    survey_ = std::async(std::launch::async, [system = system_.get(), in_use, headphones] {
        Survey survey{.name = system->default_name()};
        if (survey.name != in_use) survey.device = system->open_default(headphones);
        return survey;
    });
}

void Mixer::finish_survey() {
    Survey survey = survey_.get();
    until_survey_ = kSecondsBetweenSurveys;
    if (survey.device) {
        playback_.reset();
        playback_ = std::make_unique<Playback>(std::move(survey.device), sounds_, Decoding::Background);
        device_name_ = std::move(survey.name);
        told_of_silence_ = false;
    } else if (!playback_ && !std::exchange(told_of_silence_, true)) {
        notice_ = "No sound device: playing in silence.";
    }
}

void Mixer::set_paused(bool paused) {
    if (std::exchange(paused_, paused) != paused && playback_) playback_->device().set_paused(paused);
}

std::optional<std::string> Mixer::take_notice() { return std::exchange(notice_, std::nullopt); }

}  // namespace shadowlight
