#pragma once

#include <vector>

#include "rules/event.hpp"
#include "ui/draw/canvas.hpp"
#include "ui/hud/fade.hpp"

namespace shadowlight {

struct ThreatRing {
    Point centre{};
    Point radii{};
    float up = 0.0F;           // the bearing at its top
    bool open_at_top = false;  // what is straight ahead can be seen, and a mark would only hide it
};

// Shows which side a blow came from, as claw marks, and where the next is gathering, as a pale arc.
class ThreatMarks {
public:
    void present(const World& world, const Events& events);
    void advance(float seconds);
    void settle();

    void draw(Canvas& canvas, const ThreatRing& ring) const;

private:
    struct Wound {
        float bearing = 0.0F;
        Fade fade;
    };

    std::vector<Wound> wounds_;
    std::vector<float> warnings_;  // their bearings
};

}  // namespace shadowlight
