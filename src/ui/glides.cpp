#include "ui/glides.hpp"

namespace shadowlight {
namespace {

constexpr float kGlideSeconds = 0.09F;
constexpr float kUnseenLag = 0.01F;

}  // namespace

void Glides::present(const Event& event) {
    const auto follow = [&](const auto* move) {
        if (move) lags_[move->creature.id] += centre_of_tile(move->from) - centre_of_tile(move->creature.cell);
    };
    follow(std::get_if<CreatureMoved>(&event));
    follow(std::get_if<CreatureShoved>(&event));
}

void Glides::advance(float seconds) {
    for (auto& [id, lag] : lags_) lag *= std::exp(-seconds / kGlideSeconds);
    std::erase_if(lags_, [](const auto& entry) { return glm::length(entry.second) < kUnseenLag; });
}

Point Glides::place_of(const Creature& creature) const {
    const auto lag = lags_.find(creature.id);
    return centre_of_tile(creature.cell) + (lag != lags_.end() ? lag->second : Point());
}

}  // namespace shadowlight
