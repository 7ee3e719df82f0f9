// Effects on a creature's figure: blood, drips and gunfire.
#pragma once

#include "scene/creatures/figure_pose.hpp"

namespace shadowlight::scene {

// What a blow knocks out of it: blood, or dust if it has none.
void add_spurt(const Figure& figure, const PosedFigure& posed, RenderList& render_list);
void add_drips(const Figure& figure, const PosedFigure& posed, RenderList& render_list);
// The spray as it is slain, and the pool that it lies in.
void add_spilt_blood(const Figure& figure, const PosedFigure& posed, RenderList& render_list);

// What shows of a creature's shot: the line that it warns along, and the rivet.

// How long a shot shows, from the flash to the last of its smoke.
inline constexpr float kSecondsOfGunfire = 0.9F;

// Nothing for a figure that has no `range`.
void add_gunfire(const Figure& figure, const PosedFigure& posed, RenderList& render_list);

}  // namespace shadowlight::scene
