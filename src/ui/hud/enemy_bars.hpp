#pragma once

#include "ui/hud/widget.hpp"

namespace shadowlight::ui {

// The name and the health of the nearest creature in sight, if there is one.
void read_nearest_enemy(const rules::World& world, Readings& readings);

bool wakes_boss(const rules::World& world, const rules::Event& event);

}  // namespace shadowlight::ui
