#pragma once

#include "bots/context.hpp"

namespace shadowlight::bots {

// Where the beam can go without falling on a sleeper that has only been heard. The context must outlive it.
class BeamAimer {
public:
    explicit BeamAimer(const Context& context);

    // A harmless turn from `heading` that may show something on a bearing not yet `swept`, to which it adds.
    std::optional<int> next_sweep(int heading, Bearings& swept) const;

    // The heading that is least likely to wake anything on a step to `cell`, and of several, the one that shows most.
    int heading_for_step(Cell cell) const;

private:
    // The cells that the beam might reach from `eye`, where nobody has yet looked.
    std::vector<Cell> unseen_from(Cell eye) const;
    bool may_hold_sleeper_in_view(Cell cell) const;
    int risk_after_step(Cell cell) const;

    const BeamTable& beam_;
    int reach_;
    const KnownMap& map_;
    const Tracker& creatures_;
    Cell eye_;
    std::vector<rules::Noise> breathing_;  // of the sleepers that have not been placed
};

}  // namespace shadowlight::bots
