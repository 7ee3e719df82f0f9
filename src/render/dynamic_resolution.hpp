#pragma once

#include <vector>

#include "settings/settings.hpp"

namespace shadowlight::render {

// Picks the view's resolution for Quality::Auto, so as to hold 30 frames a second. It falls at once and rises with
// care, waiting longer each time that a rise has had to be taken back, so that the picture does not pump.
class DynamicResolution {
public:
    explicit DynamicResolution(bool is_software_rasteriser);

    // For ViewOptions::scale, in a window `height` pixels high. It is 1 for any quality but Auto.
    float scale(settings::Quality quality, int height) const;
    // How long a frame drawn at that scale took, not counting sleep. With vsync that includes the wait for a
    // display that refreshes every `refresh_seconds`.
    void record(float seconds, int height, float refresh_seconds = 0.0F);

private:
    void adjust(float typical_seconds, int height);

    float lines_;  // the view's height, which keeps its cost when the window is resized
    std::vector<float> frames_;
    float measured_seconds_ = 0.0F;
    float seconds_with_headroom_ = 0.0F;
    float rise_delay_seconds_;
    bool last_rose_ = false;
};

}  // namespace shadowlight::render
