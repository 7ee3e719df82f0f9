#pragma once

#include "input/action.hpp"
#include "rules/story.hpp"
#include "rules/world.hpp"
#include "settings/settings.hpp"
#include "ui/menus/menu.hpp"
#include "ui/request.hpp"

namespace shadowlight {

inline constexpr float kLowestBrightness = 0.5F;
inline constexpr float kHighestBrightness = 2.0F;

// Which screen is up, what it offers, and what each choice leads to. It draws nothing.
class MenuNavigator {
public:
    MenuNavigator(const Story& story, Settings& settings, std::vector<std::string> difficulties);

    // Closes every screen, and shows this one.
    void reset_to(Screen screen);
    void open(Screen screen);
    void choose_difficulty(const std::string& difficulty);
    void set_relics_found(std::vector<Relic> relics);

    Requests handle(Action action);
    Requests point_at(Point pixel);
    Requests click(Point pixel);

    Menu& menu() { return stack_.back(); }
    Screen screen() const { return stack_.back().screen; }
    // The screen that all those now open were opened from: Title, Play or End.
    Screen root() const { return stack_.front().screen; }
    const std::string& difficulty() const { return difficulties_[difficulty_]; }

private:
    std::vector<MenuItem> items_of(Screen screen) const;
    Requests toggle(Screen screen);
    Requests go_back();
    Requests select(std::size_t item);
    Requests confirm();
    Requests adjust(int steps);

    const Story& story_;
    Settings& settings_;
    std::vector<std::string> difficulties_;
    std::size_t difficulty_ = 0;
    std::vector<Relic> relics_;  // in the order of the story
    std::vector<Menu> stack_;    // never empty
};

}  // namespace shadowlight
