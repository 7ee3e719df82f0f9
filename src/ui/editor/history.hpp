// The draft being edited, and its undo history.
#pragma once

#include <deque>

#include "ui/editor/draft.hpp"

namespace shadowlight {

// The drafts that undoing and redoing lead to. Each is kept whole, so that any change can be taken back in the same
// way; the oldest go when they have outgrown their allowance.
class DraftHistory {
public:
    static constexpr std::size_t kUsualAllowance = std::size_t{256} << 20U;  // 64 steps on the largest map

    explicit DraftHistory(std::size_t most_bytes = kUsualAllowance) : most_bytes_(most_bytes) {}

    // A change has been made to what was `before`. Nothing can now be redone.
    void remember(Draft before);
    // Both return false if there is no such step.
    bool undo(Draft& draft);
    bool redo(Draft& draft);

    bool can_undo() const { return !past_.empty(); }
    bool can_redo() const { return !future_.empty(); }

private:
    std::deque<Draft> past_;  // the nearest is last, in both
    std::deque<Draft> future_;
    std::size_t most_bytes_;
};

}  // namespace shadowlight
