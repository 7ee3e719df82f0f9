// The creature that ends a player's life, or their attempt at a level, as the cutscene shows it.
#pragma once

#include "rules/world.hpp"
#include "scene/creatures/figure.hpp"

namespace shadowlight::scene {

// How long after a death the killer passes from its creature view to the cutscene: its blow has been seen.
inline constexpr float kKillerHandoverSeconds = 0.6F;

// The creature that has killed the player, if one has and it is still on the level. Otherwise null.
const rules::Creature* find_killer(const rules::World& world);

// The last thing seen is the killer, stooping; the dark comes as a shadow. `share` is of the cutscene.
Figure killer_figure(const rules::World& world, const Pose& eye, float share, float time);
// So that it shows with the flashlight out.
terrain::PointLight light_behind_killer(const Pose& eye, float share);

// Takes the catcher's figure out of `figures`.
Figure take_catcher(const rules::World& world, const rules::Creature& catcher, std::vector<Figure>& figures);
// `seconds` after the touch. It rears before the eye, and falls on it.
Figure catcher_figure(Figure catcher, const Pose& eye, float seconds);
// The pitch at which the eye meets its face, however tall it is.
float pitch_toward_face(const Figure& figure, const Pose& eye);

}  // namespace shadowlight::scene
