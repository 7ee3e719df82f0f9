#pragma once

#include "support/listener.hpp"
#include "terminal/text_interface.hpp"

namespace shadowlight::terminal {

// A game at a terminal that is only imagined.
struct TextGame {
    explicit TextGame(rules::World played, settings::Keymap keymap = settings::Keymap::Modern, bool has_rulers = false)
        : world(std::move(played)),
          settings{.controls = {.keymap = keymap}},
          ui(settings, {{world.mode.name, "Title", "", {{world.mode.difficulty, "", world.mode}}}}, has_rulers) {
        ui.begin_game(world, story_of(world.mode.name));
    }

    void type(std::u32string_view keys) {
        for (const Keystroke key : keys) {
            ui.acknowledge();
            for (const ui::Request& request : ui.press(key)) {
                requests.push_back(request);
                if (const auto* order = std::get_if<ui::GiveCommand>(&request))
                    ui.present(rules::step(world, order->command));
            }
        }
    }

    // In ASCII, with no styles: all that the poorest terminal shows.
    std::string screen(ConsoleSize room = {80, 24}) {
        std::string text;
        for (const TextLine& line : ui.print(room)) text += text_of(line, false) + '\n';
        return text;
    }

    bool shows(const std::string& words) { return screen().find(words) != std::string::npos; }

    rules::World world;
    settings::Settings settings;
    TextInterface ui;
    ui::Requests requests;
};

}  // namespace shadowlight::terminal
