// The compass and the minimap.
#pragma once

#include <optional>

#include "rules/player/perception.hpp"
#include "ui/draw/canvas.hpp"
#include "ui/frame_state.hpp"

namespace shadowlight::ui {

// The edge of a compass card, turned to `yaw`, with its index mark under `at`. A mark on it shows the way that the
// draught leads, or else the way to turn for it.
void draw_compass(Canvas& canvas, Point at, float yaw, std::optional<rules::Draught> draught);

// The part of the top right corner that it takes.
inline constexpr Point kMinimapSize{190.0F, 190.0F};

// A scrap of the caver's sketch, north up, with the player in its middle. The sketch moves a tile at a time and shows
// no light, so between steps neither this nor the renderer has to draw it afresh.
class Minimap {
public:
    void draw(Canvas& canvas, const FrameState& frame_state, const rules::Perception& perception);

private:
    // All that the sketch depends on. Without a turn, the cave can change only by more of it being seen.
    struct CacheKey {
        int level = 0;
        int turn = 0;
        int tiles_known = 0;
        Cell middle;
        Point screen{};
        float pixels_per_unit = 0.0F;

        friend bool operator==(const CacheKey&, const CacheKey&) = default;
    };

    std::optional<CacheKey> cache_key_;
    CachedPanel cached_;
};

}  // namespace shadowlight::ui
