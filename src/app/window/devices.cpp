#include "app/window/devices.hpp"

#include "platform/paths.hpp"
#include "settings/bindings.hpp"

namespace shadowlight::app {
namespace {

constexpr double kIdleFrameSeconds = 1.0 / 30.0;  // pads and sound have to be polled
constexpr double kHiddenFrameSeconds = 0.25;
constexpr int kMenuFrameCap = 60;
constexpr float kLayoutCheckSeconds = 1.0F;   // GLFW does not say when the keyboard's layout changes
constexpr float kRefreshCheckSeconds = 2.0F;  // the window may have been moved to another monitor

WindowRequest play_window(const PlayOptions& options, const settings::PictureSettings& picture) {
    return {.size = options.size, .fullscreen = picture.fullscreen, .vsync = picture.vsync};
}

}  // namespace

Devices::Devices(const PlayOptions& options)
    : player_settings_(platform::settings_folder() / "settings.toml", options),
      window_(play_window(options, settings().picture)),
      screenshots_(platform::player_data_folder() / "screenshots"),
      gamepads_(platform::settings_folder() / "gamecontrollerdb.txt"),
      controls_(settings()),
      mixer_(audio::list_sound_files(platform::data_folders())) {
    gamepads_.load_mappings();
    window_.keyboard().keep_names_of(
        [this](settings::Control key) { return settings::is_bound_by_player(settings().controls, key); });
}

FrameInput Devices::begin_frame() {
    FrameInput frame{.is_hidden = window_.is_hidden()};
    frame.events = window_.take_events(frame.is_hidden ? kHiddenFrameSeconds : (is_idle_ ? kIdleFrameSeconds : 0.0));
    gamepads_.update(read_joysticks(), frame.events);
    frame.seconds = clock_.tick();
    prompts_age_ += frame.seconds;
    refresh_age_ += frame.seconds;
    controls_.advance(frame.seconds);
    return frame;
}

void Devices::update_pointer(bool is_for_looking) {
    if (!controls_.has_focus()) return window_.set_pointer(Pointer::Shown);
    if (is_for_looking) return window_.set_pointer(Pointer::Captured);
    window_.set_pointer(controls_.device() == settings::InputDevice::Gamepad ? Pointer::Hidden : Pointer::Shown);
}

std::optional<input::Prompts> Devices::refresh_prompts(const input::ActionSet& actions) {
    if (prompted_device_ == controls_.device() && prompts_age_ < kLayoutCheckSeconds) return std::nullopt;
    prompted_device_ = controls_.device();
    prompts_age_ = 0.0F;
    return input::make_prompts(controls_.device(), settings().controls, window_.keyboard_layout(), actions);
}

void Devices::play(const audio::SoundFrame& sound, ui::Screen screen) {
    // A player who changes headphones pauses, or leaves the window, and one who chooses a device opens the settings.
    const bool has_changed_screen = std::exchange(last_screen_, screen) != screen;
    const bool has_come_back = !std::exchange(had_focus_, controls_.has_focus()) && controls_.has_focus();
    if (has_changed_screen || has_come_back) mixer_.look_for_devices();
    mixer_.choose_device(settings().sound.device);
    mixer_.set_paused(window_.is_hidden());
    mixer_.play(sound);
}

void Devices::present_frame(bool was_drawn) {
    is_idle_ = !was_drawn;
    if (is_idle_) return;
    if (std::exchange(wants_screenshot_, false)) screenshots_.save(capture_frame(window_.framebuffer_size()));
    window_.show_frame();
}

void Devices::end_frame(bool is_in_menu) {
    const settings::PictureSettings& picture = settings().picture;
    window_.set_fullscreen(picture.fullscreen);
    window_.set_vsync(picture.vsync);
    const int cap = std::min(picture.frame_cap, window_.unsynced_refresh_rate().value_or(picture.frame_cap));
    clock_.limit_rate(is_in_menu ? std::min(cap, kMenuFrameCap) : cap);
    if (refresh_age_ >= kRefreshCheckSeconds) {
        refresh_seconds_ = window_.refresh_seconds();
        refresh_age_ = 0.0F;
    }
}

void Devices::save_settings() {
    player_settings_.save();
    prompted_device_.reset();  // a binding may have changed
}

std::vector<std::string> Devices::take_notices() {
    std::vector<std::string> notices = player_settings_.take_notices();
    std::ranges::move(screenshots_.take_notices(), std::back_inserter(notices));
    std::ranges::move(gamepads_.take_notices(), std::back_inserter(notices));
    while (std::optional<std::string> notice = mixer_.take_notice()) notices.push_back(std::move(*notice));
    return notices;
}

}  // namespace shadowlight::app
