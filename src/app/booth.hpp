#pragma once

#include <limits>

#include "app/frame_clock.hpp"
#include "app/gamepads.hpp"
#include "app/photographer.hpp"
#include "app/player_settings.hpp"
#include "app/window.hpp"
#include "audio/mixer.hpp"
#include "input/controls.hpp"
#include "input/prompts.hpp"
#include "ui/screen.hpp"

namespace shadowlight {

// What has happened since the last frame.
struct Happenings {
    std::vector<InputEvent> events;
    float seconds = 0.0F;
    bool is_hidden = false;
};

// The player's window, speakers and devices, kept as their settings ask. The game and the editor take turns in it.
class Booth {
public:
    explicit Booth(const PlayOptions& options);

    // Waits a little for input, if the last frame had nothing new to show.
    Happenings begin_frame();
    // Hides the pointer from a player on the pad, unless it is to be captured.
    void suit_pointer(bool is_for_looking);
    // New prompts, if the device in use, its bindings or its layout may have changed.
    std::optional<Prompts> renew_prompts(const MoveRules& moves);
    void play(const SoundFrame& sound, Screen screen);
    // Whether the frame must be drawn even if nothing in it has changed.
    bool needs_picture() { return window_.take_damage() || wants_screenshot_; }
    void show_picture(bool was_drawn);
    void end_frame(bool is_in_menu);

    void take_screenshot() { wants_screenshot_ = true; }
    void save_settings();
    std::vector<std::string> take_notices();

    Settings& settings() { return player_settings_.current(); }
    Window& window() { return window_; }
    Controls& controls() { return controls_; }
    const Controls& controls() const { return controls_; }
    const FrameClock& clock() const { return clock_; }
    // As Window::refresh_seconds, but cheap to ask.
    float refresh_seconds() const { return refresh_seconds_; }
    Mixer& mixer() { return mixer_; }

private:
    PlayerSettings player_settings_;
    Window window_;
    Photographer photographer_;
    Gamepads gamepads_;
    Controls controls_;
    Mixer mixer_;
    FrameClock clock_;

    std::optional<InputDevice> prompted_device_;
    float prompts_age_ = 0.0F;
    float refresh_seconds_ = 0.0F;
    float refresh_age_ = std::numeric_limits<float>::max();
    Screen last_screen_ = Screen::Title;
    bool had_focus_ = true;
    bool wants_screenshot_ = false;
    bool is_idle_ = false;
};

}  // namespace shadowlight
