#include "audio/mixer.hpp"

#include <algorithm>
#include <chrono>

#include "audio/playback.hpp"

namespace shadowlight {
namespace {

constexpr float kSecondsBetweenSurveys = 2.0F;  // at least

}  // namespace

Mixer::Mixer(std::filesystem::path sounds) : Mixer(std::move(sounds), std::make_unique<SoundSystem>()) {}

Mixer::Mixer(std::filesystem::path sounds, std::unique_ptr<SoundSystem> system)
    : sounds_(std::move(sounds)), system_(std::move(system)) {}

Mixer::~Mixer() = default;

void Mixer::play(const SoundFrame& frame) {
    if (paused_) return;
    if (playback_ && !system_->is_connected(playback_->device())) playback_.reset();
    is_survey_wanted_ |= system_->take_change();
    if (!survey_.valid()) {
        until_survey_ = std::max(until_survey_ - frame.seconds, 0.0F);
        if (until_survey_ == 0.0F && (is_survey_wanted_ || !playback_)) begin_survey(frame.headphones);
    } else if (survey_.wait_for(std::chrono::seconds(0)) == std::future_status::ready) {
        finish_survey();
    }
    if (!playback_) return;

    playback_->play(frame);
    if (playback_->fault() && !std::exchange(told_of_fault_, true)) notice_ = playback_->fault();
}

void Mixer::begin_survey(bool headphones) {
    is_survey_wanted_ = false;
    const std::optional<std::string> in_use = playback_ ? std::optional(device_name_) : std::nullopt;
    survey_ = std::async(std::launch::async, [system = system_.get(), chosen = chosen_, in_use, headphones] {
        const DeviceList list = system->list();
        Survey survey{.chosen = chosen, .names = list.names, .name = chosen};
        if (std::ranges::count(list.names, chosen) > 0) {
            if (chosen != in_use) survey.device = system->open(chosen, headphones);
            if (chosen == in_use || survey.device) return survey;
        }
        survey.name = list.default_name;
        if (survey.name != in_use) survey.device = system->open("", headphones);
        return survey;
    });
}

void Mixer::finish_survey() {
    Survey survey = survey_.get();
    until_survey_ = survey.chosen == chosen_ ? kSecondsBetweenSurveys : 0.0F;
    device_names_ = std::move(survey.names);
    if (survey.device) {
        playback_.reset();
        playback_ = std::make_unique<Playback>(std::move(survey.device), sounds_, Decoding::Background);
        device_name_ = std::move(survey.name);
        told_of_silence_ = false;
    } else if (!playback_ && !std::exchange(told_of_silence_, true)) {
        notice_ = "No sound device: playing in silence.";
    }
    const bool is_stand_in = playback_ && !survey.chosen.empty() && device_name_ != survey.chosen;
    if (!std::exchange(told_of_stand_in_, is_stand_in) && is_stand_in)
        notice_ = "\"" + survey.chosen + "\" is not to be had: playing on the system's own sound device.";
}

void Mixer::choose_device(const std::string& name) {
    if (name == chosen_) return;
    chosen_ = name;
    until_survey_ = 0.0F;
    look_for_devices();
}

void Mixer::set_paused(bool paused) {
    if (std::exchange(paused_, paused) != paused && playback_) playback_->device().set_paused(paused);
}

std::optional<std::string> Mixer::take_notice() { return std::exchange(notice_, std::nullopt); }

}  // namespace shadowlight
