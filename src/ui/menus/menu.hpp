#pragma once

#include <optional>
#include <string>
#include <vector>

#include "levels/level.hpp"
#include "ui/draw/plane.hpp"
#include "ui/screen.hpp"

namespace shadowlight {

enum class Choice : std::uint8_t { Open, Back, Begin, Difficulty, Brightness, Tape, Quit };

struct MenuItem {
    std::string label;
    Choice choice = Choice::Back;
    std::string value;              // an item with a value is changed with left and right
    Screen screen = Screen::Title;  // for Choice::Open
    Relic relic = Relic::Notebook;  // for Choice::Tape
};

// Where an item was drawn, in pixels.
struct MenuSpot {
    Rect item;
    Rect decrease;  // the part that steps a value down
};

// One screen's choices. The same serves the pad, the keys and the mouse.
struct Menu {
    Screen screen = Screen::Title;
    std::vector<MenuItem> items;
    std::size_t selected = 0;
    std::vector<MenuSpot> spots;  // one for each item, once it has been drawn

    const MenuItem& selection() const { return items[selected]; }

    std::optional<std::size_t> item_under(Point pixel) const {
        for (std::size_t i = 0; i < spots.size(); ++i)
            if (spots[i].item.contains(pixel)) return i;
        return {};
    }
};

}  // namespace shadowlight
