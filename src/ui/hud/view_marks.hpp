// What is marked on things in the first-person view, where they stand.
#pragma once

#include <optional>
#include <span>
#include <vector>

#include "scene/plant/stopwatches.hpp"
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

// The markers on a plant's creatures. The picture lags the rules, so each waits until the eye can see its place.
class ViewMarks {
public:
    void present(const World& world, const Events& events);
    void advance(float seconds);
    void settle();

    // Each creature's health over its head, and the names of those nearby.
    void draw_health(Canvas& canvas, const Lens& lens, const World& world, std::span<const Creature> creatures) const;
    // The line of each shot that is about to fly.
    void draw_aim(Canvas& canvas, const Lens& lens, const World& world) const;

private:
    bool is_hidden(const Level& level, const Lens& lens, Point place) const;

    Glides glides_;
    Stopwatches opened_;          // of bulkheads
    std::vector<float> heights_;  // of each kind's bar
};

}  // namespace shadowlight
