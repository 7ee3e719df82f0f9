#pragma once

#include <deque>

#include "bots/memory/tracker.hpp"

namespace shadowlight::bots {

struct DraughtSample {
    Cell cell;
    rules::Draught draught;

    Cell downwind() const { return cell + draught.direction; }
};

// All that a bot knows of one level.
class Memory {
public:
    explicit Memory(const Observation& arrival);

    void update(const Observation& observation, const rules::Mode& mode, bool predicts_pursuers);
    // It is about to leave this cell, or to wait on it.
    void extend_trail(Cell cell);

    // From where it stands, taking unseen tiles to be clear.
    const FieldOfView& view() const { return view_; }
    // How often the cell comes in the latest part of its trail.
    int returns_to(Cell cell) const { return static_cast<int>(std::ranges::count(trail_, cell)); }

    KnownMap map;
    Tracker creatures;
    std::optional<DraughtSample> latest_draught;
    std::optional<DraughtSample> strongest_draught;

    Grid<std::uint8_t> turns_on;     // each cell, up to a limit
    std::vector<int> turns_in_room;  // a level with no rooms is one
    std::optional<Cell> tried;       // where it has just stepped, perhaps without having seen
    bool has_bumped = false;         // and that step failed

private:
    FieldOfView view_;
    std::deque<Cell> trail_;
    int turn_;
};

}  // namespace shadowlight::bots
