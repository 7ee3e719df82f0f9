// The endless mode's generator: carves one chamber and stocks it.
#pragma once

#include "grid/random.hpp"
#include "levels/level.hpp"

namespace shadowlight {

// A placement is given up after this many.
inline constexpr int kPlacementTries = 100;

// A chamber in the making, which knows what floor is still free. The level and the generator must outlive it.
class ChamberSite {
public:
    ChamberSite(Level& level, Area hall, Random& random);

    // Keeps all that is placed from now on off these cells.
    void reserve(Area area);
    bool is_free(Cell cell) const;

    // A free cell of the interior that passes `test`, which is then no longer free.
    std::optional<Cell> take(const CellTest& test);

    // Whether all the open tiles would still be joined by straight steps without this one.
    bool can_spare(Cell cell) const;

private:
    Level* level_;
    Random* random_;
    std::vector<Cell> hall_;
    Grid<std::uint8_t> reserved_;
};

}  // namespace shadowlight
