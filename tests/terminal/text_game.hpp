#pragma once

#include "support/listener.hpp"
#include "terminal/text_interface.hpp"

namespace shadowlight {

// A game at a terminal that is only imagined.
struct TextGame {
    explicit TextGame(World played, Keymap keymap = Keymap::Modern, bool has_rulers = false)
        : world(std::move(played)),
          settings{.controls = {.keymap = keymap}},
          ui(settings, {{world.mode.name, "Title", "", {{world.mode.difficulty, "", world.mode}}}}, has_rulers) {
        ui.begin_game(world, story_of(world.mode.name));
    }

    void type(std::u32string_view keys) {
        for (const Keystroke key : keys) {
            ui.acknowledge();
            for (const Request& request : ui.press(key)) {
                requests.push_back(request);
                if (const auto* order = std::get_if<GiveCommand>(&request)) ui.present(step(world, order->command));
            }
        }
    }

    // In ASCII, with no styles: all that the poorest terminal shows.
    std::string screen(PrintRoom room = {80, 24}) {
        std::string text;
        for (const PrintLine& line : ui.print(room)) text += text_of(line, false) + '\n';
        return text;
    }

    bool shows(const std::string& words) { return screen().find(words) != std::string::npos; }

    World world;
    Settings settings;
    TextInterface ui;
    Requests requests;
};

}  // namespace shadowlight
