#include "rules/event.hpp"

namespace shadowlight::rules {

std::optional<LevelScore> level_score_in(const Events& events) {
    std::vector<CreatureOutcome> outcomes;
    for (const Event& event : events) {
        if (const auto* tallied = std::get_if<Tallied>(&event)) outcomes.push_back(tallied->outcome);
        if (const auto* scored = std::get_if<LevelScored>(&event))
            return LevelScore{scored->level_number, outcomes, scored->percent, scored->points};
    }
    return std::nullopt;
}

}  // namespace shadowlight::rules
