#pragma once

#include <vector>

#include "settings/settings.hpp"

namespace shadowlight::render {

// What keeps frames from coming faster, in seconds a frame. Each is 0 if it does not apply.
struct FramePacing {
    float refresh_seconds = 0.0F;  // of the display that vsync waits for
    float cap_seconds = 0.0F;
};

// Decides what Quality::Auto draws. A graphics card gets Ultra, at a resolution that holds the display's rate. A
// software rasteriser, or a card too slow for that, gets High, at one that holds 30 frames a second.
// The resolution falls at once and rises with care, waiting longer each time that a rise has had to be taken back, so
// that the picture does not pump.
class DynamicResolution {
public:
    explicit DynamicResolution(bool is_software_rasteriser);

    // For ViewOptions: what the player's setting comes to, in a window `height` pixels high. Any but Auto is left as it
    // is, at a scale of 1.
    settings::Quality quality(settings::Quality setting) const;
    float scale(settings::Quality setting, int height) const;
    // How long a frame drawn for Auto took, not counting sleep. With vsync that includes the wait for the display.
    void record(float seconds, int height, FramePacing pacing = {});

private:
    struct Budget {
        float slow_seconds;     // a longer frame brings the resolution down
        float target_seconds;   // what a change of resolution aims at
        float waiting_seconds;  // what a frame that made the next refresh is taken to have cost
        float typical_rank;     // which frame of a sample speaks for it, from 0 for the quickest to 1
        float fewest_lines;
    };

    Budget budget_for(int height, FramePacing pacing) const;
    void adjust(float typical_seconds, int height, const Budget& budget);
    void lower_aim(const Budget& missed);

    settings::Quality quality_;
    float lines_;                 // the view's height, which keeps its cost when the window is resized
    float least_seconds_ = 0.0F;  // of a frame at Ultra, once the display's own rate has proved too fast
    std::vector<float> frames_;
    float measured_seconds_ = 0.0F;
    float seconds_with_headroom_ = 0.0F;
    float seconds_late_ = 0.0F;  // at the fewest lines
    float rise_delay_seconds_;
    float lines_before_rise_ = 0.0F;  // 0 unless the last change was one
};

}  // namespace shadowlight::render
