#include "ui/menus/navigator.hpp"

#include <algorithm>
#include <cctype>
#include <utility>

namespace shadowlight::ui {
namespace {

// The rows that share a line.
struct MenuLine {
    std::size_t first = 0;
    std::size_t count = 1;
};

MenuLine line_of(const std::vector<MenuRow>& rows, std::size_t row) {
    MenuLine line{row};
    while (line.first > 0 && rows[line.first].beside) --line.first;
    while (line.first + line.count < rows.size() && rows[line.first + line.count].beside) ++line.count;
    return line;
}

// The row on the line above or below that is as far along its line as the selection is.
std::size_t row_on_next_line(const Menu& menu, int steps) {
    const MenuLine from = line_of(menu.rows, menu.selected);
    const std::size_t edge = steps < 0 ? from.first : from.first + from.count - 1;
    const MenuLine to = line_of(menu.rows, step_wrapping(edge, steps, menu.rows.size()));
    return to.first + (2 * (menu.selected - from.first) + 1) * to.count / (2 * from.count);
}

bool is_on_mouse(settings::Control control) {
    return control >= settings::Control::WheelUp && control <= settings::Control::Mouse5;
}

bool is_same_label(std::string_view one, std::string_view other) {
    const auto plain = [](unsigned char letter) { return letter == '-' ? ' ' : std::tolower(letter); };
    return std::ranges::equal(one, other, {}, plain, plain);
}

}  // namespace

void MenuNavigator::open(MenuPagePointer page) {
    drag_ = Drag::None;
    stack_.push_back({std::move(page)});
    Menu& opened = menu();
    const auto first_enabled = std::ranges::find_if(opened.rows, &MenuRow::enabled);
    if (first_enabled != opened.rows.end()) opened.selected = first_enabled - opened.rows.begin();
}

void MenuNavigator::go_back() {
    if (!can_go_back()) return;
    drag_ = Drag::None;
    closed_.push_back(std::move(stack_.back().page));
    stack_.pop_back();
    play(audio::MenuSound::Back);
}

void MenuNavigator::request(const Request& request) { requests_.push_back(request); }

void MenuNavigator::select(std::size_t row) { stack_.back().menu.selected = row; }

MenuRow MenuNavigator::link(std::string label, MenuPageMaker make, std::string note) {
    const auto follow = [this, make = std::move(make)] {
        play(audio::MenuSound::Page);
        open(make(*this));
    };
    return {std::move(label), Button{follow}, std::move(note)};
}

void MenuNavigator::reset_to(MenuPagePointer page) {
    for (OpenPage& open : std::exchange(stack_, {})) closed_.push_back(std::move(open.page));
    root_ = page ? page->screen() : Screen::Play;
    if (page) open(std::move(page));
}

void MenuNavigator::handle(settings::Action action) {
    if (stack_.empty()) return;
    pointer_.reset();
    drag_ = Drag::None;
    if (action == settings::Action::Cancel || action == settings::Action::Pause) return go_back();
    if (stack_.back().page->handle(action)) return;
    if (menu().rows.empty()) return action == settings::Action::Confirm ? go_back() : void();
    switch (action) {
        case settings::Action::MenuUp: return move_to(row_on_next_line(menu(), -1));
        case settings::Action::MenuDown: return move_to(row_on_next_line(menu(), 1));
        case settings::Action::MenuLeft: return move_sideways(-1);
        case settings::Action::MenuRight: return move_sideways(1);
        case settings::Action::Confirm: return confirm();
        default: return;
    }
}

bool MenuNavigator::intercept(const input::InputEvent& event) {
    const auto* pressed = std::get_if<input::Pressed>(&event);
    if (pressed != nullptr && !is_on_mouse(pressed->control)) pointer_.reset();
    if (stack_.empty()) return false;
    if (std::holds_alternative<input::PointerReleased>(event) || std::holds_alternative<input::FocusChanged>(event))
        drag_ = Drag::None;
    if (stack_.back().page->intercept(event)) return true;

    if (pressed == nullptr || stack_.empty() || menu().layout.rows_shown == 0) return false;
    if (pressed->control != settings::Control::WheelUp && pressed->control != settings::Control::WheelDown)
        return false;
    scroll_to(static_cast<int>(menu().first_shown) + (pressed->control == settings::Control::WheelUp ? -1 : 1));
    return true;
}

void MenuNavigator::point_at(Point pixel) {
    if (stack_.empty()) return;
    pointer_ = pixel;
    if (drag_ != Drag::None) return drag_to(pixel);
    if (const std::optional<std::size_t> row = menu().row_under(pixel)) move_to(*row);
}

void MenuNavigator::click(Point pixel) {
    if (stack_.empty()) return;
    pointer_ = pixel;
    Menu& clicked = menu();
    if (clicked.layout.back.contains(pixel)) return go_back();
    if (clicked.layout.scroll_bar.contains(pixel)) {
        drag_ = Drag::ScrollBar;
        return drag_to(pixel);
    }
    const std::optional<std::size_t> row = clicked.row_under(pixel);
    if (!row) return;
    clicked.selected = *row;
    const RowLayout spot = clicked.layout.row_layouts[*row];
    if (!std::holds_alternative<Slider>(clicked.rows[*row].widget))
        return spot.decrease.contains(pixel) ? adjust(-1) : confirm();
    // The knob overhangs each end of its track.
    if (pixel.x < spot.track.low.x - spot.track.size().y / 2.0F) return;
    if (pixel.x > spot.track.high.x + spot.track.size().y / 2.0F) return;
    drag_ = Drag::Slider;
    drag_to(pixel);
}

bool MenuNavigator::choose(std::string_view label) {
    if (stack_.empty()) return false;
    const std::vector<MenuRow>& rows = menu().rows;
    const auto found = std::ranges::find_if(rows, [&](const MenuRow& row) { return is_same_label(row.label, label); });
    if (found == rows.end()) return false;
    select(found - rows.begin());
    confirm();
    return true;
}

Requests MenuNavigator::take_requests() {
    closed_.clear();
    return std::exchange(requests_, {});
}

void MenuNavigator::draw(Canvas& canvas, const FrameState& frame_state) {
    if (stack_.empty()) return;
    Menu& drawn = menu();
    drawn.layout = {.row_layouts = std::vector<RowLayout>(drawn.rows.size())};
    stack_.back().page->draw({canvas, drawn, frame_state, can_go_back(), pointer_});
}

Menu& MenuNavigator::menu() {
    Menu& top = stack_.back().menu;
    top.rows = stack_.back().page->rows();
    top.selected = std::min(top.selected, std::max<std::size_t>(top.rows.size(), 1) - 1);
    return top;
}

void MenuNavigator::move_to(std::size_t row) {
    if (std::exchange(stack_.back().menu.selected, row) != row) play(audio::MenuSound::Move);
}

void MenuNavigator::move_sideways(int steps) {
    const Menu& top = menu();
    const MenuLine line = line_of(top.rows, top.selected);
    if (line.count == 1) return adjust(steps);
    move_to(line.first + step_wrapping(top.selected - line.first, steps, line.count));
}

// This and `adjust` work on a copy of the row, since what it calls may rebuild or close the menu.
void MenuNavigator::confirm() {
    const MenuRow row = *menu().selection();
    if (!row.enabled || std::holds_alternative<Slider>(row.widget)) return;
    const auto* button = std::get_if<Button>(&row.widget);
    if (button == nullptr) return adjust(1);
    if (button->press) button->press();
}

void MenuNavigator::adjust(int steps) {
    const MenuRow row = *menu().selection();
    if (!row.enabled || std::holds_alternative<Button>(row.widget)) return;
    if (const auto* slider = std::get_if<Slider>(&row.widget))
        return slide(*slider, slider->value + static_cast<float>(steps) * slider->increment);
    play(audio::MenuSound::Move);
    if (const auto* choice = std::get_if<Choice>(&row.widget)) choice->step(steps);
    if (const auto* toggle = std::get_if<Toggle>(&row.widget)) toggle->set(!toggle->on);
}

void MenuNavigator::slide(const Slider& slider, float value) {
    constexpr double kMillionths = 1e6;  // so that eleven tenths are 1.1, to the last bit
    const double increment = std::round(slider.increment * kMillionths) / kMillionths;
    value = std::clamp(static_cast<float>(std::round(value / increment) * increment), slider.least, slider.most);
    if (value == slider.value) return;
    play(audio::MenuSound::Move);
    slider.set(value);
}

void MenuNavigator::drag_to(Point pixel) {
    const Menu& top = menu();
    if (top.selected >= std::min(top.rows.size(), top.layout.row_layouts.size())) return;
    if (drag_ == Drag::ScrollBar) {
        const Rect bar = top.layout.scroll_bar;
        const float middle = (pixel.y - bar.low.y) / std::max(bar.size().y, 1.0F) * static_cast<float>(top.rows.size());
        return scroll_to(static_cast<int>(std::lround(middle - static_cast<float>(top.layout.rows_shown) / 2.0F)));
    }
    const MenuRow row = *top.selection();
    const Rect track = top.layout.row_layouts[top.selected].track;
    if (const auto* slider = std::get_if<Slider>(&row.widget); slider != nullptr && row.enabled)
        slide(*slider, glm::mix(slider->least, slider->most, (pixel.x - track.low.x) / std::max(track.size().x, 1.0F)));
}

void MenuNavigator::scroll_to(int first_row) {
    Menu& top = menu();
    const std::size_t shown = std::min(top.layout.rows_shown, top.rows.size());
    if (shown == 0) return;
    top.first_shown = std::clamp(first_row, 0, static_cast<int>(top.rows.size() - shown));
    top.selected = std::clamp(top.selected, top.first_shown, top.first_shown + shown - 1);
}

}  // namespace shadowlight::ui
