// What runs off a creature, and out of it.
#pragma once

#include "scene/models/creatures.hpp"

namespace shadowlight {

// Reddens what it strikes with, as far as the figure is bloodied.
void stain_with_blood(const Figure& figure, const Anatomy& anatomy, Mesh& body);
void add_drips(const Figure& figure, const Anatomy& anatomy, Stage& stage);
// The spray as it is slain, and the pool that it lies in.
void add_spilt_blood(const Figure& figure, const Anatomy& anatomy, Stage& stage);

}  // namespace shadowlight
