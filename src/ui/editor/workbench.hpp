#pragma once

#include <functional>

#include "ui/editor/history.hpp"
#include "ui/editor/tools.hpp"
#include "ui/editor/viewport.hpp"
#include "ui/menus/lobby.hpp"

namespace shadowlight {

// A draft with its cursor, tool, brush and viewport. Every change to the draft goes through here, and can be undone.
class Workbench {
public:
    // The menu model must outlive it.
    Workbench(const Lobby& lobby, Draft draft);

    // Forgets the last draft, and its history.
    void take_up(Draft draft);
    const Draft& draft() const { return draft_; }
    const Mode& mode() const;
    // Differs whenever the draft does.
    std::uint64_t revision() const { return revision_; }

    // A stroke follows the cursor from its beginning to its end, and is one step of the history.
    void begin_stroke(const Pigment& paint);
    void end_stroke();
    bool is_in_stroke() const { return stroke_.has_value(); }
    void change(const std::function<void(Draft&)>& alter);
    void undo();
    void redo();
    const DraftHistory& history() const { return history_; }

    // It stays within the draft.
    void move_cursor(Cell cell);
    Cell cursor() const { return cursor_; }

    const std::vector<Brush>& brushes() const { return brushes_; }
    void step_brush(int steps);
    // Takes what is at the cursor for the brush.
    void pick() { brush = brush_at(cursor_); }
    Brush brush_at(Cell cell) const;

    Brush brush;
    Tool tool = Tool::Pencil;
    Direction facing = Direction::North;  // of the preview, and of a playtest
    DraftViewport viewport;

private:
    struct Stroke {
        Draft before;
        Pigment paint;
        Cell first;
    };

    Tool tool_of_stroke() const;
    void extend_stroke(Cell from);
    void notice_change();

    const Lobby& lobby_;
    Draft draft_;
    DraftHistory history_;
    std::uint64_t revision_ = 0;
    std::optional<Stroke> stroke_;
    Cell cursor_;
    std::vector<Brush> brushes_;
};

}  // namespace shadowlight
