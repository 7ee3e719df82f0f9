#include <fmt/format.h>

#include "settings/action_table.hpp"
#include "settings/bindings.hpp"
#include "ui/menus/menu_painter.hpp"
#include "ui/menus/settings_pages.hpp"

namespace shadowlight {
namespace {

constexpr Point kCaptureRoom{780.0F, 520.0F};
constexpr float kCaptureWidth = 560.0F;

// It keeps every press of its device but Esc or Start. The pointer and the other device work its rows.
class CapturePage : public MenuPage {
public:
    CapturePage(MenuNavigator& navigator, Action action, InputDevice device, std::size_t place)
        : MenuPage(navigator), action_(action), device_(device), place_(place) {}

    std::vector<MenuRow> rows() override {
        std::vector<MenuRow> rows{{"Leave it as it is", Button{[this] { menus.go_back(); }}}};
        if (const std::optional<Control> control = present())
            rows.push_back({"Take it away", Button{[this, control] { bind(*control); }}});
        const bool is_for_play = bindable_of(action_).scope != ActionScope::Menu;
        if (device_ == InputDevice::Keyboard && is_for_play && present() != Control::MouseLeft)
            rows.push_back({"Use the left click", Button{[this] { bind(Control::MouseLeft); }}});
        return rows;
    }

    bool intercept(const InputEvent& event) override {
        // Shift is bound only as it comes up, since it may be going to shift another key.
        const auto* released = std::get_if<Released>(&event);
        if (released != nullptr && released->control == shift_) {
            bind(released->control);
            return true;
        }
        const auto* pressed = std::get_if<Pressed>(&event);
        if (pressed == nullptr || device_of(pressed->control) != device_) return false;
        if (pressed->control == way_out()) {
            menus.go_back();
        } else if (pressed->control == Control::LeftShift || pressed->control == Control::RightShift) {
            shift_ = pressed->control;
        } else if (!standard_name(pressed->control).empty()) {
            bind(control_to_bind(*pressed));
        }
        return true;
    }

    void draw(const MenuView& view) const override {
        Canvas& canvas = view.canvas;
        canvas.make_room(kCaptureRoom);
        const Prompts& prompts = view.situation.prompts;
        const Point at = shade_column(canvas, 0.6F) - Point(0.0F, 130.0F);
        draw_menu_heading(canvas, bindable_of(action_).label, at, kCaptureWidth);
        write(canvas, device_ == InputDevice::Gamepad ? "Press a button on the pad." : "Press a key or a mouse button.",
              at + Point(0.0F, 78.0F), {.face = Face::Roman, .size = 32.0F, .colour = kLamplight, .halo = true});
        std::string ways = fmt::format("{} leaves it as it is.", prompts.label_of(way_out()));
        if (present()) ways += fmt::format(" Press {} again to take it away.", prompts.label_of(*present()));
        write_paragraph(canvas, ways, at + Point(0.0F, 118.0F), kCaptureWidth, kMenuNote);

        if (!view.pointer && prompts.device == device_) return;
        draw_rows(view, at + Point(0.0F, 200.0F), {});
        draw_menu_prompts(view, at.x);
    }

private:
    Control way_out() const { return device_ == InputDevice::Gamepad ? Control::PadStart : Control::Escape; }

    // A step goes by its place, so that Shift can be held with it.
    Control control_to_bind(const Pressed& pressed) const {
        const Control chord = chord_of(pressed);
        const Control by_character = character_control(pressed.typed).value_or(chord);
        if (present() == by_character) return by_character;
        return is_step(action_) || present() == chord ? chord : by_character;
    }

    // What is in the place now.
    std::optional<Control> present() const {
        const std::vector<Control> controls = controls_of(menus.lobby().settings.controls, action_, device_);
        return place_ < controls.size() ? std::optional(controls[place_]) : std::nullopt;
    }

    void bind(Control control) {
        rebind(menus.lobby().settings.controls, {control, action_}, place_);
        menus.request(SettingsChanged{});
        menus.go_back();
    }

    Action action_;
    InputDevice device_;
    std::size_t place_;
    std::optional<Control> shift_;  // that is down
};

}  // namespace

MenuPagePointer capture_page(MenuNavigator& menus, Action action, InputDevice device, std::size_t place) {
    return std::make_shared<CapturePage>(menus, action, device, place);
}

}  // namespace shadowlight
