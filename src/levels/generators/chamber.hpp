// The endless mode's generator: carves one chamber and stocks it.
#pragma once

#include "grid/random.hpp"
#include "levels/generators/chamber_slot.hpp"
#include "levels/level.hpp"

namespace shadowlight::levels {

// A placement is given up after this many.
inline constexpr int kPlacementTries = 100;

// A chamber in the making, which knows what floor is still free. The level and the generator must outlive it.
class ChamberPlacer {
public:
    ChamberPlacer(Level& level, Area interior, Random& random);

    // Keeps all that is placed from now on off these cells.
    void reserve(Area area);
    bool is_free(Cell cell) const;

    // A free cell of the interior that passes `test`, which is then no longer free.
    std::optional<Cell> take(const CellPredicate& test);

    // Whether all the open tiles would still be joined by straight steps without this one.
    bool can_block(Cell cell) const;

private:
    Level* level_;
    Random* random_;
    std::vector<Cell> interior_;
    Grid<std::uint8_t> reserved_;
};

// No creature begins this many steps from the entrance, or fewer.
inline constexpr int kChamberClearance = 4;

// Where the passages from the two doors open into the interior.
struct ChamberEntries {
    Cell entrance;
    Cell exit;
};

// Adds the key, the chest, traps, items, obstacles, creatures and decoration. An item lies in a niche behind spikes or,
// failing that, off the way out with a creature beside it. False if the key or the chest does not fit.
bool stock_chamber(Level& level, ChamberPlacer& placer, const ChamberPlan& plan, const ChamberSlot& slot,
                   ChamberEntries entries, Random& random);

// A grid of bedrock with one chamber in it, whose `rooms` holds the slot's area. The player starts just inside the
// entrance. Recorded games make their chambers afresh, so a change here goes behind a field of the plan.
Level make_chamber(const LevelPlan& plan, const ChamberSlot& slot, Random& random);

}  // namespace shadowlight::levels
