#include "bots/night/forecast.hpp"

namespace shadowlight {

Forecast::Forecast(const Mode& mode, Grid<Footing> ground)
    : mode_(&mode), ground_(std::move(ground)), steps_(ground_.width(), ground_.height()) {}

const DistanceMap& Forecast::steps_to(Cell goal) {
    std::optional<DistanceMap>& steps = steps_[goal];
    if (steps) return *steps;
    return steps.emplace(ground_.area(), goal, kWalkMetric,
                         [this](Cell cell) { return ground_[cell] != Footing::Barred; });
}

DistanceMap Forecast::clear_steps_to(Cell goal) const {
    return {ground_.area(), goal, kWalkMetric, [this](Cell cell) { return is_clear(cell); }};
}

bool Forecast::survives_turn(Pursuers& pursuers, Cell cell) {
    bool is_free = std::ranges::count(pursuers, cell, &Pursuer::cell) == 0;
    while (!pursuers.empty()) {
        Pursuer& next = *std::ranges::min_element(pursuers, {}, &Pursuer::ticks_to_act);
        if (next.ticks_to_act >= kTicksPerTurn) break;
        next.cell = next_cell(next, pursuers, cell);
        next.ticks_to_act += mode_->creatures[next.kind].ticks_per_act;
        if (steps_between(next.cell, cell) <= 1) is_free = false;
    }
    for (Pursuer& pursuer : pursuers) pursuer.ticks_to_act -= kTicksPerTurn;
    return is_free;
}

Cell Forecast::next_cell(const Pursuer& pursuer, const Pursuers& all, Cell quarry) {
    if (steps_between(pursuer.cell, quarry) <= 1) return pursuer.cell;
    const DistanceMap* way = mode_->creatures[pursuer.kind].traits.smart ? &steps_to(quarry) : nullptr;
    const std::optional<int> steps_left = way != nullptr ? way->at(pursuer.cell) : std::nullopt;
    const auto remoteness = [&](Cell cell) {
        return std::pair(steps_left ? way->at(cell).value_or(kUnlimitedReach) : steps_between(cell, quarry),
                         squared_distance(cell, quarry));
    };

    Cell best = pursuer.cell;
    auto least = steps_left ? std::pair(*steps_left, 0) : remoteness(best);  // a seeker never steps aside
    for (const Direction direction : kDirections) {
        const Cell cell = pursuer.cell + direction;
        if (!is_clear(cell) || remoteness(cell) >= least || std::ranges::count(all, cell, &Pursuer::cell) > 0) continue;
        best = cell;
        least = remoteness(cell);
    }
    return best;
}

}  // namespace shadowlight
