#include "rules/event.hpp"

namespace shadowlight {

std::optional<Reckoning> reckoning_in(const Events& events) {
    std::vector<Outcome> outcomes;
    for (const Event& event : events) {
        if (const auto* tallied = std::get_if<Tallied>(&event)) outcomes.push_back(tallied->outcome);
        if (const auto* scored = std::get_if<LevelScored>(&event))
            return Reckoning{scored->level_number, outcomes, scored->percent, scored->points};
    }
    return std::nullopt;
}

}  // namespace shadowlight
