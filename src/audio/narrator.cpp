#include "audio/narrator.hpp"

namespace shadowlight::audio {
namespace {

constexpr float kTapeEcho = 0.08F;
constexpr float kRemarkEcho = 0.3F;
constexpr float kAnnouncementEcho = 0.45F;
constexpr float kSubtitleLead = 0.15F;  // in seconds
constexpr float kSubtitleLinger = 1.2F;

float seconds_of(int milliseconds) { return static_cast<float>(milliseconds) / 1000.0F; }

}  // namespace

void Narrator::play_tape(const content::Recording& tape) {
    if (!tape.sound.empty()) waiting_.push_back({&tape, kTapeEcho});
}

void Narrator::announce(const content::Recording& line) { waiting_.push_back({&line, kAnnouncementEcho}); }

void Narrator::say_if_idle(const content::Recording& line) {
    if (!is_busy()) speak(line, kRemarkEcho, false);
}

void Narrator::say_if_idle(const std::vector<content::Recording>& lines) {
    if (!is_busy() && !lines.empty()) say_if_idle(lines[times_said_[&lines]++ % lines.size()]);
}

void Narrator::say_now(const content::Recording& line) {
    if (!line.sound.empty()) speak(line, kAnnouncementEcho, false);
}

void Narrator::replay(const content::Recording& tape) {
    if (!tape.sound.empty()) speak(tape, 0.0F, true);
}

void Narrator::stop_replay() {
    if (replaying_) stop_current();
}

void Narrator::stop_all() {
    waiting_.clear();
    stop_current();
}

void Narrator::speak(const content::Recording& recording, float echo, bool through_pause) {
    stop_current();
    const float seconds = seconds_of(recording.length_ms) + kSubtitleLinger;
    sound_ = field_.start({.sound = {.file = recording.sound, .bus = Bus::Voice, .echo = echo, .seconds = seconds},
                           .through_pause = through_pause});
    current_ = &recording;
    age_ = 0.0F;
    replaying_ = through_pause;
}

void Narrator::stop_current() {
    if (current_ != nullptr) field_.stop(sound_);
    current_ = nullptr;
    replaying_ = false;
}

void Narrator::advance(float seconds, bool paused) {
    held_ = paused && !replaying_;
    if (held_) return;
    age_ += seconds;
    if (current_ != nullptr && age_ >= seconds_of(current_->length_ms) + kSubtitleLinger) stop_current();
    if (current_ != nullptr || waiting_.empty() || paused || field_.is_between_levels()) return;
    speak(*waiting_.front().recording, waiting_.front().echo, false);
    waiting_.pop_front();
}

std::string_view Narrator::subtitle() const {
    if (!is_speaking()) return {};
    std::string_view latest;
    for (const content::Subtitle& line : current_->subtitles)
        if (age_ >= seconds_of(line.start_ms) - kSubtitleLead && age_ < seconds_of(line.end_ms) + kSubtitleLinger)
            latest = line.text;
    return latest;
}

}  // namespace shadowlight::audio
