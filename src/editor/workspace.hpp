// A draft with its undo history, and the cursor, tool, brush and viewport that work on it.
#pragma once

#include <deque>
#include <functional>

#include "editor/draft.hpp"
#include "editor/tools.hpp"
#include "editor/viewport.hpp"
#include "ui/menus/menu_model.hpp"

namespace shadowlight::editor {

// The drafts that undoing and redoing lead to. Each is kept whole, so that any change can be taken back in the same
// way; the oldest go when they have outgrown their allowance.
class UndoHistory {
public:
    static constexpr std::size_t kDefaultMaxBytes = std::size_t{256} << 20U;  // 64 steps on the largest map

    explicit UndoHistory(std::size_t max_bytes = kDefaultMaxBytes) : max_bytes_(max_bytes) {}

    // A change has been made to what was `before`. Nothing can now be redone.
    void push(Draft before);
    // Both return false if there is no such step.
    bool undo(Draft& draft);
    bool redo(Draft& draft);

    bool can_undo() const { return !undo_stack_.empty(); }
    bool can_redo() const { return !redo_stack_.empty(); }

private:
    std::deque<Draft> undo_stack_;  // the nearest is last, in both
    std::deque<Draft> redo_stack_;
    std::size_t max_bytes_;
};

// A draft with its cursor, tool, brush and viewport. Every change to the draft goes through here, and can be undone.
class Workspace {
public:
    // The menu model must outlive it.
    Workspace(const ui::MenuModel& menu_model, Draft draft);

    // Forgets the last draft, and its history.
    void load(Draft draft);
    const Draft& draft() const { return draft_; }
    const rules::Mode& mode() const;
    // Differs whenever the draft does.
    std::uint64_t revision() const { return revision_; }

    // A stroke follows the cursor from its beginning to its end, and is one step of the history.
    void begin_stroke(const Paint& paint);
    void end_stroke();
    bool is_in_stroke() const { return stroke_.has_value(); }
    void change(const std::function<void(Draft&)>& alter);
    void undo();
    void redo();
    const UndoHistory& history() const { return history_; }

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
    Viewport viewport;

private:
    struct Stroke {
        Draft before;
        Paint paint;
        Cell first;
    };

    Tool tool_of_stroke() const;
    void extend_stroke(Cell from);
    void on_changed();

    const ui::MenuModel& menu_model_;
    Draft draft_;
    UndoHistory history_;
    std::uint64_t revision_ = 0;
    std::optional<Stroke> stroke_;
    Cell cursor_;
    std::vector<Brush> brushes_;
};

}  // namespace shadowlight::editor
