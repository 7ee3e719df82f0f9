#include "ui/editor/workbench.hpp"

#include <algorithm>

#include "rules/stocking.hpp"
#include "ui/editor/brushes.hpp"
#include "ui/editor/marks.hpp"
#include "ui/menus/menu.hpp"

namespace shadowlight {

Workbench::Workbench(const Lobby& lobby, Draft draft) : lobby_(lobby) { take_up(std::move(draft)); }

void Workbench::take_up(Draft draft) {
    draft_ = std::move(draft);
    history_ = DraftHistory();
    stroke_.reset();
    cursor_ = find_sign(draft_, kYouSign).value_or(Cell{draft_.signs.width() / 2, draft_.signs.height() / 2});
    facing = direction_along(draft_.details.heading);
    brush = draft_.kind == DraftKind::Room ? kWallSign : kFloorSign;
    viewport.show_all();
    notice_change();
}

const Mode& Workbench::mode() const { return rules_for(lobby_, draft_); }

void Workbench::begin_stroke(const Pigment& paint) {
    end_stroke();
    stroke_ = {draft_, paint, cursor_};
    if (tool_of_stroke() == Tool::Fill && paint != kYouSign) flood_fill(draft_, cursor_, paint);
    extend_stroke(cursor_);
}

// A floor that was covered in objects would be of no use, and could have more than a map may.
Tool Workbench::tool_of_stroke() const { return stroke_->paint && stroke_->paint->is_object() ? Tool::Pencil : tool; }

// There is only one start, so with any tool it is dragged about.
void Workbench::extend_stroke(Cell from) {
    ++revision_;
    if (stroke_->paint == kYouSign) {
        draft_ = stroke_->before;
        return move_start(draft_, cursor_);
    }
    const Tool used = tool_of_stroke();
    if (used == Tool::Fill) return;
    if (used != Tool::Pencil) draft_ = stroke_->before;
    paint_cells(draft_, stroke_->before, cells_of_stroke(used, used == Tool::Pencil ? from : stroke_->first, cursor_),
                stroke_->paint);
}

void Workbench::end_stroke() {
    if (stroke_ && stroke_->before != draft_) history_.remember(std::move(stroke_->before));
    stroke_.reset();
}

void Workbench::change(const std::function<void(Draft&)>& alter) {
    end_stroke();
    Draft before = draft_;
    alter(draft_);
    if (before != draft_) history_.remember(std::move(before));
    notice_change();
}

void Workbench::undo() {
    end_stroke();
    if (history_.undo(draft_)) notice_change();
}

void Workbench::redo() {
    end_stroke();
    if (history_.redo(draft_)) notice_change();
}

void Workbench::move_cursor(Cell cell) {
    const Cell from = std::exchange(cursor_, draft_.signs.area().nearest_to(cell));
    if (stroke_ && from != cursor_) extend_stroke(from);
}

void Workbench::step_brush(int steps) {
    const auto index = static_cast<std::size_t>(std::ranges::find(brushes_, brush) - brushes_.begin());
    brush = brushes_[index == brushes_.size() ? 0 : step_round(index, steps, brushes_.size())];
}

Brush Workbench::brush_at(Cell cell) const {
    const PlacedObject* const object = object_at(draft_, cell);
    return object != nullptr && tile_of_sign(draft_.signs[cell]) ? Brush(object->name) : draft_.signs[cell];
}

void Workbench::notice_change() {
    ++revision_;
    cursor_ = draft_.signs.area().nearest_to(cursor_);
    viewport.suit(viewport.frame(), draft_.signs.area());
    brushes_ = brushes_for(mode(), draft_.kind);
    if (brush.is_object() ? !object_named(mode(), brush.object) : !has_meaning_in(mode(), brush.sign))
        brush = kFloorSign;
}

}  // namespace shadowlight
