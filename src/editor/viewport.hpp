#pragma once

#include "grid/area.hpp"
#include "ui/draw/geometry.hpp"

namespace shadowlight::editor {

// Which part of a draft is in its frame on the screen, and how large. Points are in the canvas's units.
class Viewport {
public:
    static constexpr float kLargestTile = 64.0F;

    // Shows the whole of `draft` again if that is what was last asked for.
    void set_bounds(ui::Rect frame, Area draft);
    void show_all();
    // Keeps what is at `pivot` there.
    void zoom(float factor, ui::Point pivot);
    void pan(ui::Point travel);
    // Scrolls no further than is needed to have the cell well within the frame.
    void reveal(Cell cell);

    ui::Rect frame() const { return frame_; }
    float tile() const { return tile_; }
    ui::Point point_of(ui::Point place) const { return frame_.centre() + (place - focus_) * tile_; }
    ui::Point place_under(ui::Point point) const { return focus_ + (point - frame_.centre()) / tile_; }
    Cell cell_under(ui::Point point) const { return ui::tile_under(place_under(point)); }
    // Of the draft.
    Area visible_tiles() const { return Area{cell_under(frame_.low), cell_under(frame_.high)}.clipped_to(draft_); }

private:
    float tile_to_show_all() const;
    void look_at(ui::Point place);

    ui::Rect frame_{{}, {1.0F, 1.0F}};
    Area draft_{{}, {}};
    ui::Point focus_{};  // in tiles: what is in the middle of the frame
    float tile_ = 1.0F;
    bool shows_all_ = true;
};

}  // namespace shadowlight::editor
