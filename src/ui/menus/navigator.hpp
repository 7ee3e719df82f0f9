#pragma once

#include "settings/action.hpp"
#include "ui/menus/lobby.hpp"
#include "ui/menus/menu_page.hpp"
#include "ui/request.hpp"

namespace shadowlight {

// The stack of open pages, and the way that a pad, the keys and the mouse work their rows. It knows no page by name.
class MenuNavigator {
public:
    explicit MenuNavigator(Lobby& lobby) : lobby_(lobby) {}

    // For the pages.
    Lobby& lobby() const { return lobby_; }
    void open(MenuPagePointer page);
    // Closes the top page, unless it is the last and no game lies under it.
    void go_back();
    void request(const Request& request);
    void play(MenuSound sound) { request(PlayMenuSound{sound}); }
    void select(std::size_t row);
    // A button that opens a page.
    MenuRow link(std::string label, MenuPageMaker make, std::string note = {});

    // Closes every page, and shows this one; with none, the game.
    void reset_to(MenuPagePointer page);
    void handle(Action action);
    // True if the event has been used up, and is to mean nothing else.
    bool intercept(const InputEvent& event);
    void point_at(Point pixel);
    void click(Point pixel);
    // Selects the row with this label, in any case and with dashes for spaces, and confirms it. False if there is none.
    bool choose(std::string_view label);
    Requests take_requests();

    void draw(Canvas& canvas, const Situation& situation);
    // The top page's, brought up to date. There must be a page.
    Menu& menu();
    const MenuPage& page() const { return *pile_.back().page; }
    PageWords in_words(const Situation& situation) { return pile_.back().page->in_words(menu(), situation); }
    bool can_go_back() const { return pile_.size() > (root_ == Screen::Play ? 0U : 1U); }
    Screen screen() const { return pile_.empty() ? Screen::Play : pile_.back().page->screen(); }
    // The screen that all those now open were opened from: Title, Play or End.
    Screen root() const { return root_; }

private:
    struct OpenPage {
        MenuPagePointer page;
        Menu menu;
    };
    enum class Grip : std::uint8_t { None, Slider, ScrollBar };

    void move_to(std::size_t row);
    void move_sideways(int steps);
    void confirm();
    void adjust(int steps);
    void slide(const Slider& slider, float value);
    void drag_to(Point pixel);
    void scroll_to(int first_row);

    Lobby& lobby_;
    std::vector<OpenPage> pile_;
    std::vector<MenuPagePointer> closed_;  // a page may close itself, and must outlast the call
    Screen root_ = Screen::Play;
    Requests requests_;
    std::optional<Point> pointer_;
    Grip grip_ = Grip::None;
};

}  // namespace shadowlight
