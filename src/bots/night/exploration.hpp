// Where the night bot points its beam and goes next, without waking a sleeper.
#pragma once

#include "bots/bearings.hpp"
#include "bots/night/known_creatures.hpp"
#include "bots/night/pursuit.hpp"

namespace shadowlight::bots {

// Where the beam can go without falling on a sleeper. All that it is given must outlive it.
class BeamAimer {
public:
    BeamAimer(const BeamTable& beam, int reach, const KnownMap& known_map, const KnownCreatures& creatures, Cell eye)
        : beam_(beam), reach_(reach), known_map_(known_map), creatures_(creatures), eye_(eye) {}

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
    const KnownMap& known_map_;
    const KnownCreatures& creatures_;
    Cell eye_;
};

// Chooses where to go next: to a battery near by, to the ladder, or to the edge of the known map, down the draught if
// it has been felt. It wakes a sleeper only where the way seems to lie past it.
class Explorer {
public:
    enum class Purpose : std::uint8_t {
        Advance,
        FindRoom,  // to lead a sleeper round in: any ground near by will do
    };

    void note_draught(const Observation& observation);

    // Nothing if there is nowhere left.
    std::optional<ExploreGoal> choose(Cell from, const KnownMap& known_map, const KnownCreatures& creatures,
                                      const PursuitSimulator& simulator, Purpose purpose) const;

private:
    struct DraughtSample {
        Cell cell;
        rules::Draught draught;
    };
    class DraughtModel;

    std::optional<DraughtSample> strongest_;
};

}  // namespace shadowlight::bots
