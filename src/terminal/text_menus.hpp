#pragma once

#include "terminal/device/console.hpp"
#include "terminal/keystroke.hpp"
#include "terminal/screens/text_pages.hpp"

namespace shadowlight {

// The window's menus and the terminal's own, worked by keystrokes and shown as text.
class TextMenus {
public:
    explicit TextMenus(Lobby& lobby) : navigator_(lobby) {}

    MenuNavigator& navigator() { return navigator_; }
    bool is_open() const { return navigator_.screen() != Screen::Play; }

    // A page must be open for all three.
    bool is_typing(const Situation& situation) { return navigator_.in_words(situation).typed.has_value(); }
    void press(Keystroke key, const Situation& situation);
    Print print(const Situation& situation, const std::vector<std::string>& notices, PrintRoom room);

private:
    void type(Keystroke key);
    void act(Action action);
    std::string shortcuts();
    std::string prompts(bool is_typing, bool is_on_paper);

    MenuNavigator navigator_;
    std::string scrolled_heading_;  // of the page that `scrolled_` is for
    int scrolled_ = 0;
    bool follows_selection_ = true;
};

}  // namespace shadowlight
