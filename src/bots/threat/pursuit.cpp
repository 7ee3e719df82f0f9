#include "bots/threat/pursuit.hpp"

namespace shadowlight::bots {

PursuitSimulator::PursuitSimulator(const rules::Mode& mode, Grid<Passability> ground)
    : mode_(&mode), ground_(std::move(ground)), steps_(ground_.width(), ground_.height()) {}

PursuitSimulator PursuitSimulator::without_sleeper_at(Cell cell) const {
    Grid<Passability> ground = ground_;
    ground[cell] = Passability::Clear;
    return {*mode_, std::move(ground)};
}

const DistanceMap& PursuitSimulator::steps_to(Cell goal) {
    std::optional<DistanceMap>& steps = steps_[goal];
    if (steps) return *steps;
    return steps.emplace(ground_.area(), goal, kWalkMetric,
                         [this](Cell cell) { return ground_[cell] != Passability::Barred; });
}

DistanceMap PursuitSimulator::clear_steps_to(Cell goal) const {
    return {ground_.area(), goal, kWalkMetric, [this](Cell cell) { return is_clear(cell); }};
}

bool PursuitSimulator::survives_turn(Pursuers& pursuers, Cell cell) {
    bool is_free = std::ranges::count(pursuers, cell, &Pursuer::cell) == 0;
    while (!pursuers.empty()) {
        Pursuer& next = *std::ranges::min_element(pursuers, {}, &Pursuer::ticks_to_act);
        if (next.ticks_to_act >= rules::kTicksPerTurn) break;
        next.cell = next_cell(next, pursuers, cell);
        next.ticks_to_act += mode_->creatures[next.kind].ticks_per_act;
        if (steps_between(next.cell, cell) <= 1) is_free = false;
    }
    for (Pursuer& pursuer : pursuers) pursuer.ticks_to_act -= rules::kTicksPerTurn;
    return is_free;
}

Cell PursuitSimulator::next_cell(const Pursuer& pursuer, const Pursuers& all, Cell quarry) {
    if (steps_between(pursuer.cell, quarry) <= 1) return pursuer.cell;
    const DistanceMap* way = mode_->creatures[pursuer.kind].traits.smart ? &steps_to(quarry) : nullptr;
    const std::optional<int> steps_left = way != nullptr ? way->at(pursuer.cell) : std::nullopt;
    const auto distance_key = [&](Cell cell) {
        return std::pair(steps_left ? way->at(cell).value_or(kUnlimitedReach) : steps_between(cell, quarry),
                         squared_distance(cell, quarry));
    };

    Cell best = pursuer.cell;
    auto least = steps_left ? std::pair(*steps_left, 0) : distance_key(best);  // a seeker never steps aside
    for (const Direction direction : kDirections) {
        const Cell cell = pursuer.cell + direction;
        if (!is_clear(cell) || distance_key(cell) >= least || std::ranges::count(all, cell, &Pursuer::cell) > 0)
            continue;
        best = cell;
        least = distance_key(cell);
    }
    return best;
}

}  // namespace shadowlight::bots
