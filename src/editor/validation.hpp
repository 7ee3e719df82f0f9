// Finds the issues in a draft, which the editor marks in red.
#pragma once

#include <future>

#include "editor/draft.hpp"
#include "rules/mode.hpp"

namespace shadowlight::editor {

// One kind of fault, and everywhere that it is found.
struct Issue {
    std::string message;
    std::vector<Cell> cells;  // none for a fault of the whole draft
    bool is_fatal = false;    // the game will not take the draft until it is mended
};

struct Issues {
    std::vector<Issue> list;         // the fatal come first, and that of the ground last, with only its first cell
    Grid<std::uint8_t> unreachable;  // 1 on ground that the player cannot come to
    Grid<std::uint8_t> ringed;       // 1 at the cells of all the other issues

    bool is_fatal() const { return !list.empty() && list.front().is_fatal; }
    // The first that is at the cell, or null.
    const Issue* at(Cell cell) const;
};

Issues validate(const Draft& draft, const rules::Mode& mode);

// Whether a game of the mode can be played with this sign in it.
bool is_valid_sign(const rules::Mode& mode, char sign);

// Keeps a draft's issues up to date. A large draft is checked on another thread, so its issues come a moment late.
class Validator {
public:
    // `revision` differs whenever the draft does. The mode must outlive the validator.
    void update(const Draft& draft, std::uint64_t revision, const rules::Mode& mode);

    const Issues& issues() const { return issues_; }
    bool is_pending() const { return pending_.valid(); }

private:
    Issues issues_;
    std::optional<std::uint64_t> revision_;  // that was last checked
    std::future<Issues> pending_;
};

}  // namespace shadowlight::editor
