// What moves and glows on switches, generators and the lift, `seconds` after each was last worked.
#pragma once

#include "scene/stage.hpp"
#include "settings/settings.hpp"

namespace shadowlight {

struct LiftState {
    int generators_needed = 0;
    int generators_running = 0;
    bool is_leaving = false;  // with the player in it
};

void stage_switch(Cell cell, float seconds, const ComfortSettings& comfort, Stage& stage);
void stage_generator(Cell cell, float seconds, const ComfortSettings& comfort, Stage& stage);
void stage_lift(Cell cell, float seconds, LiftState state, Stage& stage);

}  // namespace shadowlight
