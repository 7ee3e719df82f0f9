// Small models that many features are made of.
#pragma once

#include "cave/modeller.hpp"

namespace shadowlight {

Material weathered_timber(Dice& dice);

// Standing on y = 0.
void add_barrel(const Modeller& model, Dice& dice);
void add_candle(const Modeller& model, float height, const Material& flame);

// About their own middles.
void add_crate(const Modeller& model, Dice& dice);
void add_skull(const Modeller& model);
// In few enough triangles to be heaped.
void add_plain_skull(const Modeller& model);

// Hanging from the origin, with a ring at its end.
void add_chain(const Modeller& top, int links);

void add_long_bone(const Modeller& model, glm::vec3 from, glm::vec3 to);

}  // namespace shadowlight
