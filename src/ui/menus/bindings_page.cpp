#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "settings/action_table.hpp"
#include "settings/bindings.hpp"
#include "ui/draw/icons.hpp"
#include "ui/menus/menu_painter.hpp"
#include "ui/menus/settings_pages.hpp"

namespace shadowlight {
namespace {

// In the order of ActionScope.
constexpr std::array kScopeLabels{"Walking", "Playing", "On the map", "Anywhere", "In menus", "Moves", "Objects"};

constexpr Point kBindingsRoom{900.0F, 750.0F};
constexpr float kBindingsWidth = 780.0F;
constexpr float kBindingsMostHeight = 900.0F;
constexpr float kBindingLineHeight = 37.0F;
constexpr Point kBindingCap{118.0F, 29.0F};
constexpr float kBindingCapGap = 8.0F;
constexpr TextStyle kBindingLabel{.face = Face::Roman, .size = 24.0F, .colour = kAsh, .tracking = 0.02F, .halo = true};

std::vector<const Bindable*> actions_in(ActionScope scope) {
    std::vector<const Bindable*> actions;
    for (const Bindable& bindable : action_table())
        if (bindable.scope == scope) actions.push_back(&bindable);
    return actions;
}

void draw_row_pointer(Canvas& canvas, Point at) {
    Pen{canvas, at, 5.0F, kLamplight}.solid({{1.2F, 0.0F}, {-0.3F, 0.65F}, {-1.0F, 0.0F}, {-0.3F, -0.65F}});
}

// A button that is only its label, from `at` on its baseline. Returns where it ends.
float draw_word_button(const MenuView& view, std::size_t index, Point at, Colour colour) {
    Canvas& canvas = view.canvas;
    const MenuRow& row = view.menu.rows[index];
    TextStyle style = kBindingLabel;
    style.colour = index == view.menu.selected ? kLamplight : colour;
    const float right = at.x + text_width(canvas, row.label, style);
    write(canvas, row.label, at, style);
    if (index == view.menu.selected) draw_row_pointer(canvas, at - Point(15.0F, 6.0F));
    if (!row.warning.empty()) sketch_warning({canvas, {right + 12.0F, at.y - 12.0F}, 6.5F, kAlarm, 1.3F});
    view.menu.layout.spots[index].row = in_pixels(canvas, {at - Point(18.0F, 25.0F), {right + 18.0F, at.y + 12.0F}});
    return right;
}

// A key's cap. A fixed one has no frame, and one that loses a clash is struck out.
void draw_binding_cap(const MenuView& view, std::size_t index, Rect cap, const std::string& name, bool is_in_force) {
    Canvas& canvas = view.canvas;
    const MenuRow& row = view.menu.rows[index];
    const bool is_selected = index == view.menu.selected;
    const Colour calm = is_selected ? kLamplight : row.enabled ? kChalk : kAsh;
    const Colour lettering = row.warning.empty() ? calm : kAlarm;
    const Point half = cap.size() / 2.0F;
    const float boldness = is_selected ? 1.0F : name.empty() || !row.enabled ? 0.14F : 0.5F;
    const Pen pen{canvas, cap.centre(), 1.0F, faded(calm, boldness), is_selected ? 2.0F : 1.0F};
    if (is_selected || (!name.empty() && row.enabled)) canvas.fill(cap, faded(calm, is_selected ? 0.13F : 0.05F));
    pen.outline({-half, {half.x, -half.y}, half, {-half.x, half.y}});

    const std::string words = name.empty() && is_selected ? "+" : name;
    TextStyle style{.size = 16.0F, .colour = lettering, .align = Align::Centre};
    style.size *= std::min(1.0F, (cap.size().x - 12.0F) / std::max(text_width(canvas, words, style), 1.0F));
    write(canvas, words, cap.centre() + Point(0.0F, 0.32F * style.size), style);
    const float reach = text_width(canvas, words, style) / 2.0F + 6.0F;
    if (!is_in_force) canvas.line(pen.place({-reach, 3.0F}), pen.place({reach, -3.0F}), 1.5F, kAlarm);
    if (!row.warning.empty()) {
        const Point corner{cap.high.x - 3.0F, cap.low.y + 3.0F};
        canvas.disc(corner, 8.0F, kSoot);
        sketch_warning({canvas, corner, 7.0F, kAlarm, 1.3F});
    }
    view.menu.layout.spots[index].row = in_pixels(canvas, Rect::around(cap.centre(), cap.size() + kBindingCapGap));
}

// Its rows are a line of tabs, a line of places for each action under the open tab, and the reset.
class BindingsPage : public MenuPage {
public:
    BindingsPage(MenuNavigator& navigator, InputDevice device) : MenuPage(navigator), device_(device) {}

    std::vector<MenuRow> rows() override {
        std::vector<MenuRow> rows;
        for (std::size_t tab = 0; tab < kScopeLabels.size(); ++tab) rows.push_back(tab_row(tab));
        for (const Bindable* bindable : actions_in(scope_))
            for (std::size_t place = 0; place < kMostControlsPerAction; ++place)
                rows.push_back(place_row(*bindable, place));
        rows.push_back(reset_row(menus, is_for_pad() ? "buttons, under every heading" : "keys, under every heading",
                                 [device = device_](Settings& all) { reset_bindings(all.controls, device); }));
        return rows;
    }

    void draw(const MenuView& view) const override {
        Canvas& canvas = view.canvas;
        canvas.make_room(kBindingsRoom);
        Point at = shade_column(canvas, 0.6F);
        at.y += 88.0F - std::min(canvas.size().y, kBindingsMostHeight) / 2.0F;
        draw_menu_heading(canvas, is_for_pad() ? "Buttons" : "Keys", at, kBindingsWidth);
        at.y += 60.0F;
        draw_tabs(view, at);
        at.y += 52.0F;
        std::size_t index = kScopeLabels.size();
        for (const Bindable* bindable : actions_in(scope_)) {
            draw_action(view, *bindable, index, at);
            index += kMostControlsPerAction;
            at.y += kBindingLineHeight;
        }
        draw_word_button(view, index, at + Point(0.0F, 8.0F), kAsh);
        draw_row_note(view, at + Point(0.0F, 52.0F), {kBindingsWidth, 56.0F});
        draw_menu_prompts(view, at.x);
    }

private:
    bool is_for_pad() const { return device_ == InputDevice::Gamepad; }
    const ControlSettings& settings() const { return menus.lobby().settings.controls; }

    bool has_clash(const Bindable* bindable) const {
        return std::ranges::any_of(controls_of(settings(), bindable->action, device_), [&](Control control) {
            return clash_of(settings(), {control, bindable->action}).has_value();
        });
    }

    MenuRow tab_row(std::size_t tab) {
        const auto scope = static_cast<ActionScope>(tab);
        const auto open = [this, scope] {
            scope_ = scope;
            menus.select(kScopeLabels.size());
            menus.play(MenuSound::Page);
        };
        MenuRow row{.label = kScopeLabels[tab], .widget = Button{open}, .beside = tab > 0};
        const auto clashes = [this](const Bindable* bindable) { return has_clash(bindable); };
        if (!settings().rebound.empty() && std::ranges::any_of(actions_in(scope), clashes))
            row.warning = "Something under this heading is bound twice.";
        return row;
    }

    MenuRow place_row(const Bindable& bindable, std::size_t place) {
        const Action action = bindable.action;
        const auto capture = [action, place, device = device_](MenuNavigator& on) {
            return capture_page(on, action, device, place);
        };
        const std::vector<Control> controls = controls_of(settings(), action, device_);
        MenuRow row = menus.link(std::string(bindable.label), capture, is_for_pad() ? "Add a button." : "Add a key.");
        row.beside = place > 0;
        if (place >= controls.size()) return row;

        const Binding binding{controls[place], action};
        row.enabled = !is_fixed(binding);
        row.note =
            row.enabled ? "Change it, or take it away." : "This one stays, so that the menus are always in reach.";
        if (const std::optional<Action> other = clash_of(settings(), binding)) {
            row.warning = fmt::format(
                fmt::runtime(is_in_effect(settings(), binding) ? "It is also bound to “{}”, which must do without it."
                                                               : "It is also bound to “{}”, and does only that."),
                bindable_of(*other).label);
        }
        return row;
    }

    void draw_tabs(const MenuView& view, Point at) const {
        float gap = kBindingsWidth;
        for (const char* label : kScopeLabels) gap -= text_width(view.canvas, label, kBindingLabel);
        gap /= kScopeLabels.size() - 1;
        for (std::size_t tab = 0; tab < kScopeLabels.size(); ++tab) {
            const bool is_open = static_cast<ActionScope>(tab) == scope_;
            const float right = draw_word_button(view, tab, at, is_open ? kChalk : kAsh);
            if (is_open) draw_rule(view.canvas, at + Point(-8.0F, 10.0F), {right + 8.0F, at.y + 10.0F}, 2.6F, kChalk);
            at.x = right + gap;
        }
    }

    void draw_action(const MenuView& view, const Bindable& bindable, std::size_t first, Point at) const {
        const bool is_selected = view.menu.selected >= first && view.menu.selected < first + kMostControlsPerAction;
        TextStyle style = kBindingLabel;
        if (is_selected) style.colour = kLamplight;
        write(view.canvas, bindable.label, at, style);
        if (is_selected) draw_row_pointer(view.canvas, at - Point(15.0F, 6.0F));

        const std::vector<Control> controls = controls_of(settings(), bindable.action, device_);
        for (std::size_t place = 0; place < kMostControlsPerAction; ++place) {
            const auto after = static_cast<float>(kMostControlsPerAction - 1 - place);
            const float x = kBindingsWidth - kBindingCap.x / 2.0F - after * (kBindingCap.x + kBindingCapGap);
            const bool is_bound = place < controls.size();
            draw_binding_cap(view, first + place, Rect::around(at + Point(x, -7.0F), kBindingCap),
                             is_bound ? view.situation.prompts.label_of(controls[place]) : "",
                             !is_bound || is_in_effect(settings(), {controls[place], bindable.action}));
        }
    }

    InputDevice device_;
    ActionScope scope_ = ActionScope::FirstPerson;
};

}  // namespace

MenuPagePointer bindings_page(MenuNavigator& menus, InputDevice device) {
    return std::make_shared<BindingsPage>(menus, device);
}

}  // namespace shadowlight
