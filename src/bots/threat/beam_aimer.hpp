#pragma once

#include "bots/context.hpp"

namespace shadowlight::bots {

using ByBearing = std::array<int, kBearingCount>;

// Where the beam can go, raised and lowered, without falling on a sleeper that has only been heard. It turns by
// sweeping, as a person must. The context must outlive it.
class BeamAimer {
public:
    explicit BeamAimer(const Context& context);

    // Each is a harmless look on a bearing not yet `swept`, to which it adds; or no commands, if there is none.
    Commands glimpse(SweptBearings& swept) const;  // into open ground that it has not seen
    Commands look_at(Cell cell, SweptBearings& swept) const;

    // The step to `cell`, facing as nearly along the way to `beyond` as is safe. The lamp is lowered unless nothing
    // that breathes can be in its reach.
    Commands step_to(Cell cell, Cell beyond) const;

private:
    // One way of holding the lamp, and what it would do from where the bot stands.
    struct Hold {
        bool is_lowered = false;
        Bearings harmless = kAllBearings;
    };

    Hold hold_of(bool is_lowered) const;
    Bearings bearings_worth_glimpse(Bearings swept) const;
    Commands look_along(Bearings wanted, const Hold& hold, Bearings& swept) const;
    Commands turn_to(int bearing, const Hold& hold) const;
    ByBearing risks_after_step(Cell cell, const std::vector<Cell>& doubtful, const Hold& hold) const;

    // The cells that the beam might reach from `eye`, where nobody has yet looked or where one is known to sleep.
    std::vector<Cell> doubtful_from(Cell eye) const;
    // The bearings on which no known rock is close ahead.
    Bearings open_bearings(Cell eye) const;
    bool may_hold_sleeper_in_view(Cell cell) const;
    int risk_of_lighting(Cell cell, Cell after_step_to) const;

    const Context& context_;
    Cell eye_;
    int bearing_;
    std::vector<rules::Noise> breathing_;  // of the sleepers that have not been placed
    std::vector<Cell> doubtful_;
    Hold lowered_;
    Hold raised_;
    Bearings reachable_;  // by turning, with the lamp lowered if need be
};

}  // namespace shadowlight::bots
