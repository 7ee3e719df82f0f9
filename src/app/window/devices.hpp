#pragma once

#include <limits>

#include "app/player_settings.hpp"
#include "app/window/frame_clock.hpp"
#include "app/window/gamepads.hpp"
#include "app/window/screenshot_writer.hpp"
#include "app/window/window.hpp"
#include "audio/openal/mixer.hpp"
#include "input/controls.hpp"
#include "input/prompts.hpp"
#include "ui/frame_state.hpp"

namespace shadowlight::app {

// What has happened since the last frame.
struct FrameInput {
    std::vector<input::InputEvent> events;
    float seconds = 0.0F;
    bool is_hidden = false;
};

// The player's window, speakers and devices, kept as their settings ask. The game and the editor take turns in it.
class Devices {
public:
    explicit Devices(const PlayOptions& options);

    // Waits a little for input, if the last frame had nothing new to show.
    FrameInput begin_frame();
    // Hides the pointer from a player on the pad, unless it is to be captured.
    void update_pointer(bool is_for_looking);
    // New prompts, if the device in use, its bindings or its layout may have changed.
    std::optional<input::Prompts> refresh_prompts(const input::ActionSet& actions);
    void play(const audio::SoundFrame& sound, ui::Screen screen);
    // Whether the frame must be drawn even if nothing in it has changed.
    bool needs_redraw() { return window_.take_damage() || wants_screenshot_; }
    void present_frame(bool was_drawn);
    void end_frame(bool is_in_menu);

    void take_screenshot() { wants_screenshot_ = true; }
    void save_settings();
    std::vector<std::string> take_notices();

    settings::Settings& settings() { return player_settings_.current(); }
    Window& window() { return window_; }
    input::Controls& controls() { return controls_; }
    const input::Controls& controls() const { return controls_; }
    const FrameClock& clock() const { return clock_; }
    // As Window::refresh_seconds, but cheap to ask.
    float refresh_seconds() const { return refresh_seconds_; }
    audio::Mixer& mixer() { return mixer_; }

private:
    PlayerSettings player_settings_;
    Window window_;
    ScreenshotWriter screenshots_;
    Gamepads gamepads_;
    input::Controls controls_;
    audio::Mixer mixer_;
    FrameClock clock_;

    std::optional<settings::InputDevice> prompted_device_;
    float prompts_age_ = 0.0F;
    float refresh_seconds_ = 0.0F;
    float refresh_age_ = std::numeric_limits<float>::max();
    ui::Screen last_screen_ = ui::Screen::Title;
    bool had_focus_ = true;
    bool wants_screenshot_ = false;
    bool is_idle_ = false;
};

}  // namespace shadowlight::app
