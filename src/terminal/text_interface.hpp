#pragma once

#include "terminal/commentary.hpp"
#include "terminal/helm.hpp"
#include "terminal/keyboard.hpp"
#include "terminal/script_layouts.hpp"
#include "terminal/text_menus.hpp"

namespace shadowlight {

inline constexpr int kFewestColumns = 80;
inline constexpr int kFewestRows = 24;

constexpr bool is_large_enough(PrintRoom room) {
    return room.columns >= kFewestColumns && room.rows.value_or(kFewestRows) >= kFewestRows;
}

// The whole game as text: keystrokes in, and requests and lines out. It touches no terminal, and no file.
class TextInterface {
public:
    // The settings must outlive it. It shows nothing until it has been given a game.
    TextInterface(Settings& settings, std::vector<ModeOffer> modes, bool has_rulers, ScriptLayouts layouts = {});

    Lobby& lobby() { return lobby_; }
    // Forgets the last game. The world must last until the next call.
    void begin_game(const World& world, const Story& story);
    void show_title();
    // To be called after every `step`, with what it returned.
    void present(const Events& events);
    // Tells the player something from outside the game, on any screen, until their next keys.
    void notice(std::string text) { notices_.push_back(std::move(text)); }

    // What has been shown has been read. To be called before each batch of keystrokes.
    void acknowledge();
    Requests press(Keystroke key);
    bool is_quit_key(Keystroke key) { return layouts_.as_on_us_keyboard(key) == kQuitKey; }
    // As Commentary's. Both wait while a page is open.
    void advance(float seconds);
    void hear_out();

    Print print(PrintRoom room);

private:
    void press_in_play(Keystroke key);
    void act_in_play(Action action);
    std::vector<Message> notices_in_play() const;
    std::string help_reminder() const;
    Situation situation() const { return {.world = *world_, .prompts = prompts_}; }

    Lobby lobby_;
    TextMenus menus_{lobby_};
    MenuNavigator& navigator_ = menus_.navigator();
    Prompts prompts_;
    bool has_rulers_;
    ScriptLayouts layouts_;
    const World* world_ = nullptr;
    std::optional<Commentary> commentary_;
    std::optional<Helm> helm_;
    std::vector<std::string> notices_;
    bool are_messages_read_ = false;
    int turn_ = 0;  // as last presented
};

}  // namespace shadowlight
