// What is marked on things in the first-person view, where they stand.
#pragma once

#include <optional>
#include <span>

#include "ui/draw/canvas.hpp"
#include "ui/glides.hpp"
#include "ui/situation.hpp"

namespace shadowlight {

struct Lens {
    Pose eye;
    float field_of_view = 0.0F;  // from the top of the screen to its bottom

    // From the middle of the screen, if the place is in front of the eye. Both `place` and `height` are in tiles.
    std::optional<Point> offset_of(const Canvas& canvas, Point place, float height) const;
};

// Each creature's health over its head, and the names of those nearby.
void draw_health_overhead(Canvas& canvas, const Lens& lens, const World& world, std::span<const Creature> creatures,
                          const Glides& glides);

// The line of each shot that is about to fly.
void draw_aim_of_creatures(Canvas& canvas, const Lens& lens, const World& world);

}  // namespace shadowlight
