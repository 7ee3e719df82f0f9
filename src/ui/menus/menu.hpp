// The rows and pages of a menu. The same serve the pad, the keys and the mouse.
#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "input/input_event.hpp"
#include "ui/draw/canvas.hpp"
#include "ui/draw/geometry.hpp"
#include "ui/frame_state.hpp"
#include "ui/menus/page_text.hpp"

namespace shadowlight::ui {

struct Button {
    std::function<void()> press;
    std::string value;  // shown beside the label, if there is one
};

struct Choice {
    std::string value;
    std::function<void(int steps)> step;  // by -1 or 1
};

struct Toggle {
    bool on = false;
    std::function<void(bool)> set;
};

struct Slider {
    float value = 0.0F;
    float least = 0.0F;
    float most = 1.0F;
    float increment = 0.1F;
    std::string text;                // the value in words
    std::function<void(float)> set;  // to a new value: a whole number of notches, or an end
};

struct MenuRow {
    std::string label;
    std::variant<Button, Choice, Toggle, Slider> widget;
    std::string note;     // shown while the row is selected
    std::string warning;  // likewise; the row bears a mark at all times
    bool enabled = true;  // a disabled row can be selected, so that its note can say why
    bool beside = false;  // a button that shares a line with the one before, as the keys of a keyboard do
    char shortcut =
        0;  // in a terminal, a key of its own, so that the others keep their numbers whether it is there or not
};

// Where a row was drawn, in pixels.
struct RowLayout {
    Rect row;
    Rect decrease;  // the part of a choice that steps it down
    Rect track;     // a slider's
};

// Where the whole menu was drawn, in pixels. What is not in sight has no area.
struct MenuLayout {
    std::vector<RowLayout> row_layouts;  // one for each row
    std::size_t rows_shown = 0;          // if the list is too long to show them all
    Rect scroll_bar;
    Rect back;
};

struct Menu {
    std::vector<MenuRow> rows;
    std::size_t selected = 0;
    std::size_t first_shown = 0;
    MenuLayout layout;

    const MenuRow* selection() const { return selected < rows.size() ? &rows[selected] : nullptr; }

    std::optional<std::size_t> row_under(Point pixel) const {
        for (std::size_t i = 0; i < std::min(rows.size(), layout.row_layouts.size()); ++i)
            if (layout.row_layouts[i].row.contains(pixel)) return i;
        return {};
    }
};

// The place that is `steps` from `index` in a ring of `count`.
constexpr std::size_t step_wrapping(std::size_t index, int steps, std::size_t count) {
    return (index + count + static_cast<std::size_t>(steps)) % count;
}

class MenuNavigator;

// What a page is drawn with, and from.
struct MenuView {
    Canvas& canvas;
    Menu& menu;
    const FrameState& frame_state;
    bool can_go_back = false;
    std::optional<Point> pointer;  // in pixels, if the mouse is what the player last used
};

// One screen of the menus: its rows, what each does, and how it looks.
class MenuPage {
public:
    explicit MenuPage(MenuNavigator& navigator) : menus(navigator) {}
    MenuPage(const MenuPage&) = delete;
    MenuPage& operator=(const MenuPage&) = delete;
    virtual ~MenuPage() = default;

    // Asked for afresh whenever they are needed, so they never show a stale value.
    virtual std::vector<MenuRow> rows() = 0;
    virtual void draw(const MenuView& view) const = 0;
    // The same for a terminal, which never opens a page that has no words.
    virtual PageText as_text(const Menu& /*menu*/, const FrameState& /*frame_state*/) const { return {}; }
    virtual Screen screen() const { return Screen::Other; }
    // Sees each event before it has a meaning, and returns true to keep it: for typing, and for rebinding.
    virtual bool intercept(const input::InputEvent& /*event*/) { return false; }
    // Sees each action before the rows do, and returns true to keep it.
    virtual bool handle(settings::Action /*action*/) { return false; }

protected:
    MenuNavigator& menus;
};

using MenuPagePointer = std::shared_ptr<MenuPage>;
using MenuPageMaker = std::function<MenuPagePointer(MenuNavigator&)>;

}  // namespace shadowlight::ui
