#include "ui/editor/viewport.hpp"

namespace shadowlight {
namespace {

constexpr float kViewportMargin = 26.0F;
constexpr float kLargestFittedTile = 44.0F;

}  // namespace

void DraftViewport::suit(Rect frame, Area draft) {
    frame_ = frame;
    draft_ = draft;
    shows_all_ ? show_all() : look_at(focus_);
}

void DraftViewport::show_all() {
    shows_all_ = true;
    tile_ = tile_to_show_all();
    focus_ = Point(draft_.width(), draft_.height()) / 2.0F;
}

void DraftViewport::zoom(float factor, Point pivot) {
    if (tile_ * factor <= tile_to_show_all()) return show_all();
    const Point place = place_under(pivot);
    shows_all_ = false;
    tile_ = std::min(tile_ * factor, kLargestTile);
    look_at(place - (pivot - frame_.centre()) / tile_);
}

void DraftViewport::pan(Point travel) {
    shows_all_ = false;
    look_at(focus_ - travel / tile_);
}

void DraftViewport::reveal(Cell cell) {
    if (shows_all_) return;
    const Point leeway = glm::max((frame_.size() / 2.0F - kViewportMargin) / tile_ - 1.0F, 0.0F);
    look_at(glm::clamp(focus_, centre_of_tile(cell) - leeway, centre_of_tile(cell) + leeway));
}

float DraftViewport::tile_to_show_all() const {
    const Point most = glm::max(frame_.size() - 2.0F * kViewportMargin, 1.0F) / Point(draft_.width(), draft_.height());
    return std::min({most.x, most.y, kLargestFittedTile});
}

void DraftViewport::look_at(Point place) {
    focus_ = glm::clamp(place, Point(0.0F), Point(draft_.width(), draft_.height()));
}

}  // namespace shadowlight
