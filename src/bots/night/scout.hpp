#pragma once

#include "bots/night/getaway.hpp"
#include "bots/night/roll_call.hpp"

namespace shadowlight {

// Chooses where to go next: to a battery near by, to the ladder, or to the edge of the known map, down the draught if
// it has been felt. It wakes a sleeper only where the way seems to lie past it.
class Scout {
public:
    enum class Purpose : std::uint8_t {
        GetOn,
        FindRoom,  // to lead a sleeper round in: any ground near by will do
    };

    void feel(const Observation& observation);

    // Nothing if there is nowhere left.
    std::optional<Venture> choose(Cell from, const Chart& chart, const RollCall& roll, const Forecast& forecast,
                                  Purpose purpose) const;

private:
    struct Scent {
        Cell cell;
        Draught draught;
    };
    class Wind;

    std::optional<Scent> strongest_;
};

}  // namespace shadowlight
