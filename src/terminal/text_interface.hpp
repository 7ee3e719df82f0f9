#pragma once

#include "terminal/controls.hpp"
#include "terminal/device/console.hpp"
#include "terminal/keystrokes.hpp"
#include "terminal/message_log.hpp"
#include "terminal/screens/text_pages.hpp"

namespace shadowlight::terminal {

// The window's menus and the terminal's own, worked by keystrokes and shown as text.
class TextMenus {
public:
    explicit TextMenus(ui::MenuModel& menu_model) : navigator_(menu_model) {}

    ui::MenuNavigator& navigator() { return navigator_; }
    bool is_open() const { return navigator_.screen() != ui::Screen::Play; }

    // A page must be open for all three.
    bool is_typing(const ui::FrameState& frame_state) { return navigator_.as_text(frame_state).typed.has_value(); }
    void press(Keystroke key, const ui::FrameState& frame_state);
    TextBlock print(const ui::FrameState& frame_state, const std::vector<std::string>& notices, ConsoleSize size);

private:
    void type(Keystroke key);
    void act(settings::Action action);
    std::string shortcuts();
    std::string prompts(bool is_typing, bool is_line_mode);

    ui::MenuNavigator navigator_;
    std::string scrolled_heading_;  // of the page that `scrolled_` is for
    int scrolled_ = 0;
    bool follows_selection_ = true;
};

inline constexpr int kFewestColumns = 80;
inline constexpr int kFewestRows = 24;

constexpr bool is_large_enough(ConsoleSize size) {
    return size.columns >= kFewestColumns && size.rows.value_or(kFewestRows) >= kFewestRows;
}

// The whole game as text: keystrokes in, and requests and lines out. It touches no terminal, and no file.
class TextInterface {
public:
    // The settings must outlive it. It shows nothing until it has been given a game.
    TextInterface(settings::Settings& settings, std::vector<ui::ModeOption> modes, bool has_rulers,
                  ScriptLayouts layouts = {});

    ui::MenuModel& menu_model() { return menu_model_; }
    // Forgets the last game. The world must last until the next call.
    void begin_game(const rules::World& world, const content::Story& story,
                    std::vector<files::Encounter> encounters = {});
    const std::vector<files::Encounter>& encounters() const { return menu_model_.game.notes.encounters(); }
    void show_title();
    // To be called after every `step`, with what it returned.
    void present(const rules::Events& events);
    // Tells the player something from outside the game, on any screen, until their next keys.
    void notify(std::string text) { notices_.push_back(std::move(text)); }

    // What has been shown has been read. To be called before each batch of keystrokes.
    void acknowledge();
    ui::Requests press(Keystroke key);
    bool is_quit_key(Keystroke key) { return layouts_.as_on_us_keyboard(key) == kQuitKey; }
    // As MessageLog's. Both wait while a page is open.
    void advance(float seconds);
    void flush_speech();

    TextBlock print(ConsoleSize size);

private:
    void press_in_play(Keystroke key);
    void act_in_play(settings::Action action);
    std::vector<ui::Message> notices_in_play() const;
    std::string help_reminder() const;
    ui::FrameState frame_state() const { return {.world = *world_, .prompts = prompts_}; }

    ui::MenuModel menu_model_;
    TextMenus menus_{menu_model_};
    ui::MenuNavigator& navigator_ = menus_.navigator();
    input::Prompts prompts_;
    bool has_rulers_;
    ScriptLayouts layouts_;
    const rules::World* world_ = nullptr;
    std::optional<MessageLog> message_log_;
    std::optional<TextController> controller_;
    std::vector<std::string> notices_;
    bool are_messages_read_ = false;
    int turn_ = 0;  // as last presented
};

}  // namespace shadowlight::terminal
