#pragma once

#include <array>
#include <optional>

#include "input/input_event.hpp"
#include "settings/action.hpp"
#include "ui/draw/canvas.hpp"
#include "ui/frame_state.hpp"

namespace shadowlight::ui {

// The buttons over a replay, for keys, a pad or the pointer, and what they have been set to.
class ReplayBar {
public:
    enum class Button : std::uint8_t { Pause, Slower, Faster, View, Menu };

    // Returns what a click asks of the rest of the interface: the other view, or the menu.
    std::optional<settings::Action> handle(const input::InputEvent& event);
    void set_progress(float share) { progress_ = share; }

    bool is_paused() const { return is_paused_; }
    float speed() const { return kSpeeds[speed_]; }
    // In pixels, as last drawn.
    Rect place_of(Button button) const { return places_[static_cast<std::size_t>(button)]; }

    void draw(Canvas& canvas, const FrameState& frame_state, View view);

private:
    static constexpr std::array kSpeeds{0.5F, 1.0F, 2.0F, 4.0F, 8.0F, 16.0F};
    static constexpr std::size_t kButtonCount = static_cast<std::size_t>(Button::Menu) + 1;

    std::optional<Button> button_under(input::InputVector pixel) const;
    std::optional<settings::Action> press(Button button);
    std::string status(const rules::World& world) const;

    std::array<Rect, kButtonCount> places_{};
    std::optional<Button> pointed_at_;
    std::size_t speed_ = 1;
    float progress_ = 0.0F;
    bool is_paused_ = false;
};

}  // namespace shadowlight::ui
