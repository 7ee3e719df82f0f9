// Where the night bot points its beam and goes next, without waking a sleeper.
#pragma once

#include "bots/bearings.hpp"
#include "bots/night/roll_call.hpp"

namespace shadowlight {

// Where the beam can go without falling on a sleeper. All that it is given must outlive it.
class Aim {
public:
    Aim(const BeamTable& beam, int reach, const Chart& chart, const RollCall& roll, Cell eye)
        : beam_(beam), reach_(reach), chart_(chart), roll_(roll), eye_(eye) {}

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
    const Chart& chart_;
    const RollCall& roll_;
    Cell eye_;
};

}  // namespace shadowlight
