// Finds the issues in a draft, which the editor marks in red.
#pragma once

#include "rules/mode.hpp"
#include "ui/editor/draft.hpp"

namespace shadowlight {

// One kind of fault, and everywhere that it is found.
struct DraftMark {
    std::string words;
    std::vector<Cell> cells;  // none for a fault of the whole draft
    bool is_fatal = false;    // the game will not take the draft until it is mended
};

struct DraftMarks {
    std::vector<DraftMark> list;     // the fatal come first, and that of the ground last, with only its first cell
    Grid<std::uint8_t> unreachable;  // 1 on ground that the player cannot come to
    Grid<std::uint8_t> ringed;       // 1 at the cells of all the other issues

    bool is_fatal() const { return !list.empty() && list.front().is_fatal; }
    // The first that is at the cell, or null.
    const DraftMark* at(Cell cell) const;
};

DraftMarks marks_of(const Draft& draft, const Mode& mode);

// Whether a game of the mode can be played with this sign in it.
bool has_meaning_in(const Mode& mode, char sign);

}  // namespace shadowlight
