// How kinds of creature that share a shape or a voice are told apart.
#pragma once

#include "rules/mode.hpp"
#include "scene/figure.hpp"

namespace shadowlight {

// A figure of the kind, in no pose. One that borrows its shape is dyed by its colours, and sized by its health.
Figure likeness_of(const CreatureKind& kind);

// How high above the floor its face is, in whichever pose holds it highest.
float height_of_face(const CreatureKind& kind);

// 1 for a voice of its own. In one that it borrows, the healthier kind is the deeper.
float pitch_of_kind(const CreatureKind& kind);

}  // namespace shadowlight
