#include "app/title_cave.hpp"

#include <algorithm>
#include <utility>

namespace shadowlight {

TitleCave::TitleCave(Theatre& theatre, bool is_drawn_in_software)
    : theatre_(theatre),
      vigil_(theatre.scene()),
      frame_seconds_(is_drawn_in_software ? 1.0F / 16.0F : 1.0F / 31.0F),  // a little under two waits for input, or one
      most_rows_(is_drawn_in_software ? 300.0F : 720.0F) {
    vigil_.stir();
    theatre_.forget_picture();
}

void TitleCave::advance(float seconds, bool may_move) {
    if (!may_move) vigil_.settle_down();
    if (vigil_.is_at_rest()) return;
    unshown_seconds_ += seconds;
    if (unshown_seconds_ < frame_seconds_) return;
    vigil_.advance(std::exchange(unshown_seconds_, 0.0F));
    theatre_.forget_picture();
}

float TitleCave::scale(int rows) const {
    return vigil_.is_at_rest() ? 1.0F : std::min(1.0F, most_rows_ / static_cast<float>(rows));
}

}  // namespace shadowlight
