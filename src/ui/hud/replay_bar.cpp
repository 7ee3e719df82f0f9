#include "ui/hud/replay_bar.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "content/words/words.hpp"
#include "ui/draw/text.hpp"
#include "ui/hud/meters.hpp"

namespace shadowlight::ui {
namespace {

constexpr Point kReplayBarMinSize{760.0F, 480.0F};
constexpr Point kReplayButtonSize{88.0F, 42.0F};
constexpr float kReplayStatusWidth = 120.0F;
constexpr float kReplayBarMargin = 6.0F;
constexpr float kReplayBarUnderCompass = 76.0F;  // where the meters leave no room at the foot
constexpr float kReplayProgressHeight = 3.0F;

// The view and the menu keep the keys that they have in play.
std::optional<ReplayBar::Button> replay_button_for(settings::Control control) {
    switch (control) {
        case settings::Control::Space:
        case settings::Control::PadA: return ReplayBar::Button::Pause;
        case settings::Control::Left:
        case settings::Control::WheelDown:
        case settings::Control::PadLeft:
        case settings::Control::PadLeftBumper: return ReplayBar::Button::Slower;
        case settings::Control::Right:
        case settings::Control::WheelUp:
        case settings::Control::PadRight:
        case settings::Control::PadRightBumper: return ReplayBar::Button::Faster;
        default: return std::nullopt;
    }
}

void draw_replay_button(Canvas& canvas, Rect place, std::string_view label, std::string_view key, bool is_pointed_at) {
    if (is_pointed_at) canvas.fill(place, faded(kLamplight, 0.2F));
    draw_text(canvas, label, place.centre() - Point(0.0F, 2.0F),
              {.face = Face::Roman, .size = 19.0F, .align = Align::Centre});
    const TextStyle style{.size = 13.0F, .colour = kLamplight, .align = Align::Centre};
    draw_text(canvas, key, place.centre() + Point(0.0F, 15.0F), fit_to_box(canvas, key, place.size(), style));
}

}  // namespace

std::optional<settings::Action> ReplayBar::handle(const input::InputEvent& event) {
    std::optional<Button> pressed;
    if (const auto* key = std::get_if<input::Pressed>(&event)) pressed = replay_button_for(key->control);
    if (const auto* click = std::get_if<input::PointerClicked>(&event)) pressed = button_under(click->pixel);
    if (const auto* moved = std::get_if<input::PointerMoved>(&event)) pointed_at_ = button_under(moved->pixel);
    return pressed ? press(*pressed) : std::nullopt;
}

void ReplayBar::draw(Canvas& canvas, const FrameState& frame_state, View view) {
    const input::Prompts& prompts = frame_state.prompts;
    const bool has_pad = prompts.device == settings::InputDevice::Gamepad;
    const std::array<std::string_view, kButtonCount> labels{
        content::tr(is_paused_ ? "replay_bar.play" : "replay_bar.pause"), content::tr("replay_bar.slower"),
        content::tr("replay_bar.faster"), content::tr(view == View::Map ? "replay_bar.cave" : "replay_bar.map"),
        content::tr("replay_bar.menu")};
    const std::array<std::string, kButtonCount> keys{
        settings::standard_name(has_pad ? settings::Control::PadA : settings::Control::Space),
        settings::standard_name(has_pad ? settings::Control::PadLeft : settings::Control::Left),
        settings::standard_name(has_pad ? settings::Control::PadRight : settings::Control::Right),
        prompts.name_of(settings::Action::ToggleMap), prompts.name_of(settings::Action::Pause)};

    canvas.require_size(kReplayBarMinSize);
    const Point size{kReplayStatusWidth + kReplayButtonSize.x * kButtonCount,
                     kReplayProgressHeight + kReplayButtonSize.y};
    const Point spare = canvas.size() - size;
    const bool fits_at_foot = spare.x / 2.0F > kMetersWidth + kReplayBarMargin;
    const Point corner{spare.x / 2.0F, fits_at_foot ? spare.y - kReplayBarMargin : kReplayBarUnderCompass};
    const Point row = corner + Point(0.0F, kReplayProgressHeight);
    canvas.fill({corner, corner + size}, faded(kSoot, 0.8F));
    canvas.fill({corner, row + Point(size.x, 0.0F)}, faded(kAsh, 0.4F));
    canvas.fill({corner, row + Point(size.x * progress_, 0.0F)}, kLamplight);
    draw_paragraph(canvas, status(frame_state.world), row + Point(12.0F, 18.0F), size.x, {.size = 14.0F});
    for (std::size_t index = 0; index < kButtonCount; ++index) {
        const Point low = row + Point(kReplayStatusWidth + kReplayButtonSize.x * static_cast<float>(index), 0.0F);
        const Rect place{low, low + kReplayButtonSize};
        draw_replay_button(canvas, place, labels[index], keys[index], pointed_at_ == static_cast<Button>(index));
        places_[index] = {place.low * canvas.pixels_per_unit(), place.high * canvas.pixels_per_unit()};
    }
}

std::optional<ReplayBar::Button> ReplayBar::button_under(input::InputVector pixel) const {
    for (std::size_t index = 0; index < kButtonCount; ++index)
        if (places_[index].contains({pixel.x, pixel.y})) return static_cast<Button>(index);
    return std::nullopt;
}

std::optional<settings::Action> ReplayBar::press(Button button) {
    switch (button) {
        case Button::Pause: is_paused_ = !is_paused_; break;
        case Button::Slower: speed_ = std::max<std::size_t>(speed_, 1) - 1; break;
        case Button::Faster: speed_ = std::min(speed_ + 1, kSpeeds.size() - 1); break;
        case Button::View: return settings::Action::ToggleMap;
        case Button::Menu: return settings::Action::Pause;
    }
    return std::nullopt;
}

std::string ReplayBar::status(const rules::World& world) const {
    if (progress_ >= 1.0F) return content::tr("replay_bar.ended", {{"turn", world.turn}});
    return content::tr("replay_bar.playing", {{"turn", world.turn}, {"speed", fmt::format("{}", speed())}});
}

}  // namespace shadowlight::ui
