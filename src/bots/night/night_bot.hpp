#pragma once

#include "bots/bot.hpp"
#include "bots/night/aim.hpp"
#include "bots/night/scout.hpp"

namespace shadowlight {

// The fair bot where creatures catch. It looks wherever it hears no breathing and feels its way elsewhere, leads those
// that it wakes out of its path, and spends high beam only when cornered.
class NightBot : public Bot {
public:
    explicit NightBot(Mode mode) : mode_(std::move(mode)), beam_(mode_.beam) {}

    Commands decide(const Observation& observation) override;

private:
    struct Memory {
        Status status;  // at the latest decision
        Chart chart;
        RollCall roll;
        Scout scout;
        Bearings swept = 0;         // in this turn
        std::optional<Cell> tried;  // where the latest decision stepped to
        Getaway getaway;
        bool is_cornered = false;
    };

    void take_in(Memory& memory, const Observation& observation) const;
    Forecast forecast_from(const Chart& chart, const RollCall& roll) const;
    std::optional<Cell> next_cell(Memory& memory) const;
    Getaway plan(const Memory& memory, Forecast& forecast) const;
    bool can_get_past(const Memory& memory, const Venture& waking, const Getaway& approach) const;
    Commands stand_at_bay(Memory& memory) const;

    Mode mode_;
    BeamTable beam_;
    std::optional<Memory> memory_;
};

}  // namespace shadowlight
