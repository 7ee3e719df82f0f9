// The smoke, dust and small lights that go with a creature's body.
#pragma once

#include "scene/creatures/figure_pose.hpp"

namespace shadowlight::scene {

void add_figure_particles(const Figure& figure, const PosedFigure& posed, RenderList& render_list);

}  // namespace shadowlight::scene
