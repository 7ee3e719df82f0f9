#include "ui/animation.hpp"

namespace shadowlight::ui {
namespace {

constexpr float kTweenSeconds = 0.09F;
constexpr float kMinLag = 0.01F;

}  // namespace

void CreatureTweens::present(const rules::Event& event) {
    const auto* move = std::get_if<rules::CreatureMoved>(&event);
    if (move != nullptr && (move->how == rules::CreatureMoved::Stepped || move->how == rules::CreatureMoved::Shoved))
        lags_[move->creature.id] += centre_of_tile(move->from) - centre_of_tile(move->creature.cell);
}

void CreatureTweens::advance(float seconds) {
    for (auto& [id, lag] : lags_) lag *= std::exp(-seconds / kTweenSeconds);
    std::erase_if(lags_, [](const auto& entry) { return glm::length(entry.second) < kMinLag; });
}

Point CreatureTweens::position_of(const rules::Creature& creature) const {
    const auto lag = lags_.find(creature.id);
    return centre_of_tile(creature.cell) + (lag != lags_.end() ? lag->second : Point());
}

}  // namespace shadowlight::ui
