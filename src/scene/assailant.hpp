// The creature that ends a player's life, or their attempt at a level, as the cutscene shows it.
#pragma once

#include "rules/world.hpp"
#include "scene/figure.hpp"

namespace shadowlight {

// How long after a death the killer passes from its creature view to the cutscene: its blow has been seen.
inline constexpr float kSecondsToGloat = 0.6F;

// The creature that has killed the player, if one has and it is still on the level. Otherwise null.
const Creature* killer_in_person(const World& world);

// The last thing seen is the killer, stooping; the dark comes as a shadow. `share` is of the cutscene.
Figure killer_stooping(const World& world, const Pose& eye, float share, float time);
// So that it shows with the flashlight out.
Glow glow_behind_killer(const Pose& eye, float share);

// Takes the catcher's figure out of `figures`.
Figure take_catcher(const World& world, const Creature& catcher, std::vector<Figure>& figures);
// `seconds` after the touch. It rears before the eye, and falls on it.
Figure pouncing(Figure catcher, const Pose& eye, float seconds);
// The pitch at which the eye meets its face, however tall it is.
float pitch_toward_face(const Figure& figure, const Pose& eye);

}  // namespace shadowlight
