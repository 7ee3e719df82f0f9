#pragma once

#include <string>
#include "rules/scores.hpp"

namespace shadowlight::ui {

// The sum that the score card sets out, as a sentence or two.
std::string score_card_text(const rules::LevelScore& level_score, const rules::World& world);

}  // namespace shadowlight::ui
