#pragma once

#include "render/pass_timer.hpp"
#include "settings/settings.hpp"

namespace shadowlight::render {

struct ViewOptions {
    // For a lap of the clock, if there is one.
    void lap(std::string_view pass) const {
        if (clock != nullptr) clock->lap(pass);
    }

    settings::Quality quality = settings::Quality::High;  // Auto draws as High: DynamicResolution may choose better
    float scale = 1.0F;                                   // the most that the view has of the window's resolution
    bool is_still = false;  // no frame follows, so what Ultra gathers over several must be gathered now
    bool shadow_map = true;
    bool dust = true;
    bool hand = true;
    bool smoothing = true;       // of edges
    PassTimer* clock = nullptr;  // if each pass is to be timed
};

}  // namespace shadowlight::render
