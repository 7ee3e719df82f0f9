#pragma once

#include <vector>

#include "rules/event.hpp"
#include "ui/draw/canvas.hpp"
#include "ui/hud/fade.hpp"

namespace shadowlight {

// Shows which side a blow came from, as claw marks, and where the next is gathering, as a pale arc.
class ThreatMarks {
public:
    void present(const World& world, const Events& events);
    void advance(float seconds);
    void settle();

    // On a ring round `centre`, at whose top is the bearing `up`.
    void draw(Canvas& canvas, Point centre, float radius, float up) const;

private:
    struct Wound {
        float bearing = 0.0F;
        Fade fade;
    };

    std::vector<Wound> wounds_;
    std::vector<float> warnings_;  // their bearings
};

}  // namespace shadowlight
