#include "levels/plant/room_path.hpp"

#include "grid/arc.hpp"

namespace shadowlight {

std::vector<Cell> walk_room_path(const PlantPlan& plan, Random& random) {
    constexpr std::array kOdds{Direction::North, Direction::North, Direction::South, Direction::South, Direction::East};
    std::vector<Cell> path{plan.hub};
    for (Cell next = plan.hub + Direction::East; next.x < plan.columns;) {
        path.push_back(next);
        next = next + random.pick(kOdds);
        if (next.y < 0 || next.y >= plan.rows) next = path.back() + Direction::East;
    }
    return path;
}

std::vector<Direction> sides_on_path(const std::vector<Cell>& path, Cell place) {
    std::vector<Direction> sides;
    for (std::size_t leg = 1; leg < path.size(); ++leg) {
        if (path[leg - 1] == place) sides.push_back(direction_of(path[leg] - place));
        if (path[leg] == place) sides.push_back(direction_of(path[leg - 1] - place));
    }
    return sides;
}

}  // namespace shadowlight
