#pragma once

#include "scene/easing.hpp"
#include "scene/render_list.hpp"
#include "settings/settings.hpp"

namespace shadowlight::scene {

// Adapts to light and dark, and shows sanity's loss a step at a time.
class VisionEffects {
public:
    void hurt() { since_harm_ = 0.0F; }
    // `glare` is how bright the lit rock ahead is: 0 in the dark, about 1 at an easy distance.
    void advance(int sanity, float glare, float seconds);
    Vision vision(const settings::Settings& settings) const;

private:
    float time_ = 0.0F;
    float sanity_ = 100.0F;
    float glare_ = 1.0F;
    float night_sight_ = 0.0F;
    float harm_ = 0.0F;
    float since_harm_ = kLongAgo;
};

}  // namespace shadowlight::scene
