#pragma once

#include "settings/action.hpp"
#include "ui/menus/menu.hpp"
#include "ui/menus/menu_model.hpp"
#include "ui/request.hpp"

namespace shadowlight::ui {

// The stack of open pages, and the way that a pad, the keys and the mouse work their rows. It knows no page by name.
class MenuNavigator {
public:
    explicit MenuNavigator(MenuModel& model) : model_(model) {}

    // For the pages.
    MenuModel& model() const { return model_; }
    void open(MenuPagePointer page);
    // Closes the top page, unless it is the last and no game lies under it.
    void go_back();
    void request(const Request& request);
    void play(audio::MenuSound sound) { request(PlayMenuSound{sound}); }
    void select(std::size_t row);
    // A button that opens a page.
    MenuRow link(std::string label, MenuPageMaker make, std::string note = {});

    // Closes every page, and shows this one; with none, the game.
    void reset_to(MenuPagePointer page);
    void handle(settings::Action action);
    // True if the event has been used up, and is to mean nothing else.
    bool intercept(const input::InputEvent& event);
    void point_at(Point pixel);
    void click(Point pixel);
    // Selects the row with this label, in any case and with dashes for spaces, and confirms it. False if there is none.
    bool choose(std::string_view label);
    Requests take_requests();

    void draw(Canvas& canvas, const FrameState& frame_state);
    // The top page's, brought up to date. There must be a page.
    Menu& menu();
    const MenuPage& page() const { return *stack_.back().page; }
    PageText as_text(const FrameState& frame_state) { return stack_.back().page->as_text(menu(), frame_state); }
    bool can_go_back() const { return stack_.size() > (root_ == Screen::Play ? 0U : 1U); }
    Screen screen() const { return stack_.empty() ? Screen::Play : stack_.back().page->screen(); }
    // The screen that all those now open were opened from: Title, Play or End.
    Screen root() const { return root_; }

private:
    struct OpenPage {
        MenuPagePointer page;
        Menu menu;
    };
    enum class Drag : std::uint8_t { None, Slider, ScrollBar };

    void move_to(std::size_t row);
    void move_sideways(int steps);
    void confirm();
    void adjust(int steps);
    void slide(const Slider& slider, float value);
    void drag_to(Point pixel);
    void scroll_to(int first_row);

    MenuModel& model_;
    std::vector<OpenPage> stack_;
    std::vector<MenuPagePointer> closed_;  // a page may close itself, and must outlast the call
    Screen root_ = Screen::Play;
    Requests requests_;
    std::optional<Point> pointer_;
    Drag drag_ = Drag::None;
};

}  // namespace shadowlight::ui
