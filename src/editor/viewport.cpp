#include "editor/viewport.hpp"

namespace shadowlight::editor {
namespace {

constexpr float kViewportMargin = 26.0F;
constexpr float kLargestFittedTile = 44.0F;

}  // namespace

void Viewport::set_bounds(ui::Rect frame, Area draft) {
    frame_ = frame;
    draft_ = draft;
    shows_all_ ? show_all() : look_at(focus_);
}

void Viewport::show_all() {
    shows_all_ = true;
    tile_ = tile_to_show_all();
    focus_ = ui::Point(draft_.width(), draft_.height()) / 2.0F;
}

void Viewport::zoom(float factor, ui::Point pivot) {
    if (tile_ * factor <= tile_to_show_all()) return show_all();
    const ui::Point place = place_under(pivot);
    shows_all_ = false;
    tile_ = std::min(tile_ * factor, kLargestTile);
    look_at(place - (pivot - frame_.centre()) / tile_);
}

void Viewport::pan(ui::Point travel) {
    shows_all_ = false;
    look_at(focus_ - travel / tile_);
}

void Viewport::reveal(Cell cell) {
    if (shows_all_) return;
    const ui::Point leeway = glm::max((frame_.size() / 2.0F - kViewportMargin) / tile_ - 1.0F, 0.0F);
    look_at(glm::clamp(focus_, ui::centre_of_tile(cell) - leeway, ui::centre_of_tile(cell) + leeway));
}

float Viewport::tile_to_show_all() const {
    const ui::Point most =
        glm::max(frame_.size() - 2.0F * kViewportMargin, 1.0F) / ui::Point(draft_.width(), draft_.height());
    return std::min({most.x, most.y, kLargestFittedTile});
}

void Viewport::look_at(ui::Point place) {
    focus_ = glm::clamp(place, ui::Point(0.0F), ui::Point(draft_.width(), draft_.height()));
}

}  // namespace shadowlight::editor
