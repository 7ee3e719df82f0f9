#pragma once

#include <optional>

#include "scene/creatures/figure.hpp"
#include "terrain/distance_field.hpp"
#include "terrain/noise.hpp"

namespace shadowlight::scene {

// A false shadow: it stands at the edge of a failing mind's sight, and is gone when the light is turned on it.
class Phantom {
public:
    void advance(bool is_hallucinating, const Spotlight& spotlight, const terrain::DistanceField& field, float seconds);
    const std::optional<Figure>& figure() const { return figure_; }

private:
    void look_for_a_place(const Spotlight& spotlight, const terrain::DistanceField& field);

    terrain::VisualRng rng_{13};
    std::optional<Figure> figure_;
    bool leaving_ = false;
    float seconds_left_ = 0.0F;  // until it comes, or goes
};

}  // namespace shadowlight::scene
