#pragma once

#include <memory>

#include "input/input_event.hpp"
#include "ui/draw/canvas.hpp"
#include "ui/menus/menu.hpp"
#include "ui/menus/page_words.hpp"
#include "ui/screen.hpp"
#include "ui/situation.hpp"

namespace shadowlight {

class MenuNavigator;

// What a page is drawn with, and from.
struct MenuView {
    Canvas& canvas;
    Menu& menu;
    const Situation& situation;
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
    virtual PageWords in_words(const Menu& /*menu*/, const Situation& /*situation*/) const { return {}; }
    virtual Screen screen() const { return Screen::Other; }
    // Sees each event before it has a meaning, and returns true to keep it: for typing, and for rebinding.
    virtual bool intercept(const InputEvent& /*event*/) { return false; }
    // Sees each action before the rows do, and returns true to keep it.
    virtual bool take(Action /*action*/) { return false; }

protected:
    MenuNavigator& menus;
};

using MenuPagePointer = std::shared_ptr<MenuPage>;
using MenuPageMaker = std::function<MenuPagePointer(MenuNavigator&)>;

}  // namespace shadowlight
