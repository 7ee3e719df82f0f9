#pragma once

#include <optional>

#include "cave/cave_shape.hpp"
#include "cave/noise.hpp"
#include "scene/figure.hpp"

namespace shadowlight {

// A false shadow: it stands at the edge of a failing mind's sight, and is gone when the light is turned on it.
class Phantom {
public:
    void advance(bool deluded, const Lamp& lamp, const CaveShape& cave, float seconds);
    const std::optional<Figure>& figure() const { return figure_; }

private:
    void look_for_a_place(const Lamp& lamp, const CaveShape& cave);

    Dice dice_{13};
    std::optional<Figure> figure_;
    bool leaving_ = false;
    float seconds_left_ = 0.0F;  // until it comes, or goes
};

}  // namespace shadowlight
