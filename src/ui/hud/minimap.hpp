#pragma once

#include <optional>

#include "rules/perception.hpp"
#include "ui/draw/canvas.hpp"
#include "ui/situation.hpp"

namespace shadowlight {

// The part of the top right corner that it takes.
inline constexpr Point kMinimapSize{190.0F, 190.0F};

// A scrap of the caver's sketch, north up, with the player in its middle. The sketch moves a tile at a time and shows
// no light, so between steps neither this nor the renderer has to draw it afresh.
class Minimap {
public:
    void draw(Canvas& canvas, const Situation& situation, const Perception& perception);

private:
    // All that the sketch depends on. Without a turn, the cave can change only by more of it being seen.
    struct Subject {
        int level = 0;
        int turn = 0;
        int tiles_known = 0;
        Cell middle;
        Point screen{};
        float pixels_per_unit = 0.0F;

        friend bool operator==(const Subject&, const Subject&) = default;
    };

    std::optional<Subject> subject_;
    Tracing sketch_;
};

}  // namespace shadowlight
