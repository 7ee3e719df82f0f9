#pragma once

#include "bots/bot.hpp"
#include "bots/night/exploration.hpp"

namespace shadowlight::bots {

// The fair bot where creatures catch. It looks wherever it hears no breathing and feels its way elsewhere, leads those
// that it wakes out of its path, and spends high beam only when cornered.
class NightBot : public Bot {
public:
    explicit NightBot(rules::Mode mode) : mode_(std::move(mode)), beam_(mode_.beam) {}

    Commands decide(const Observation& observation) override;

private:
    struct Memory {
        Status status;  // at the latest decision
        KnownMap known_map;
        KnownCreatures creatures;
        Explorer explorer;
        Bearings swept = 0;         // in this turn
        std::optional<Cell> tried;  // where the latest decision stepped to
        SafePath path;
        bool is_cornered = false;
    };

    void update_memory(Memory& memory, const Observation& observation) const;
    PursuitSimulator make_simulator(const KnownMap& known_map, const KnownCreatures& creatures) const;
    std::optional<Cell> next_cell(Memory& memory) const;
    SafePath plan(const Memory& memory, PursuitSimulator& simulator) const;
    bool can_get_past(const Memory& memory, const ExploreGoal& waking, const SafePath& approach) const;
    Commands fight_cornered(Memory& memory) const;

    rules::Mode mode_;
    BeamTable beam_;
    std::optional<Memory> memory_;
};

}  // namespace shadowlight::bots
