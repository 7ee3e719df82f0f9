#include "grid/distance_map.hpp"

#include <algorithm>
#include <functional>
#include <limits>
#include <queue>
#include <span>
#include <tuple>
#include <utility>
#include <vector>

namespace shadowlight {
inline namespace grid {
namespace {

// No path is shorter than the first, and every path is shorter than the second.
constexpr int kNoEntry = -1;
constexpr int kNotReached = std::numeric_limits<int>::max();

// The cells, by index, that have been reached and not yet left.
class Wavefront {
public:
    explicit Wavefront(int source) : next_{source} {}

    bool empty() const { return count_ == 0; }

    // Hands over its cells, and makes room for each to come back with all of its neighbours.
    std::span<const int> take() {
        std::swap(current_, next_);
        const std::size_t room = count_ * (kDirections.size() + 1);
        if (next_.size() < room) next_.resize(2 * room);
        return {current_.data(), std::exchange(count_, 0)};
    }

    // With no branch, since no processor can guess the shape of a cave.
    void add_if(bool wanted, int index) {
        next_[count_] = index;
        count_ += wanted ? 1 : 0;
    }

private:
    std::vector<int> current_;
    std::vector<int> next_;
    std::size_t count_ = 1;
};

}  // namespace

// Dijkstra's method without the heap. A horizon moves out by the cheapest step at a time, and a cell is left once a
// step out of it ends inside the horizon. Cells left together cannot shorten each other's paths, so need no sorting.
void DistanceMap::spread(Cell source, int limit) {
    weights_[source] = std::max<Weight>(weights_[source], 1);
    distances_ = Grid<int>(weights_.width(), weights_.height());
    const std::span<const Weight> weights = weights_.values();
    const std::span<int> distances = distances_.values();
    std::ranges::transform(weights, distances.begin(),
                           [](Weight weight) { return weight == 0 ? kNoEntry : kNotReached; });
    distances_[source] = 0;

    const Metric metric = metric_;
    const int row = weights_.width();
    Wavefront front(source.y * row + source.x);
    const auto relax = [&](int index, int distance) {
        const int known = distances[index];
        distances[index] = std::min(known, distance);
        front.add_if(known == kNotReached, index);
    };

    for (int horizon = metric.straight; !front.empty(); horizon += metric.straight) {
        for (const int here : front.take()) {
            const int by_side = distances[here] + weights[here] * metric.straight;
            const int by_corner = distances[here] + weights[here] * metric.diagonal;
            if (by_side > horizon) {
                front.add_if(true, here);
                continue;
            }
            if (by_side > limit) continue;
            for (const int side : {-row, -1, 1, row}) relax(here + side, by_side);

            if (metric.diagonal == 0 || by_corner > limit) continue;
            for (const int down : {-row, row})
                for (const int across : {-1, 1})
                    if (metric.cuts_corners || (weights[here + down] != 0 && weights[here + across] != 0))
                        relax(here + down + across, by_corner);
        }
    }
}

std::optional<int> DistanceMap::at(Cell cell) const {
    const int distance = distances_.value_or(cell - corner_, kNoEntry);
    return distance == kNoEntry || distance == kNotReached ? std::nullopt : std::optional(distance);
}

// Worked out from the distances when asked for, since few cells ever are.
std::optional<Cell> DistanceMap::toward_source(Cell cell) const {
    const int here = at(cell).value_or(0);
    int least = here;
    std::optional<Cell> best;
    Area::around(cell, 1).for_each_cell([&](Cell near) {
        const int distance = at(near).value_or(here);
        if (distance >= least || cost_of_step(near, cell) != here - distance) return;
        least = distance;
        best = near;
    });
    return best;
}

// Dijkstra's method again, from the cells round the change.
void DistanceMap::lower_weight(Cell cell, int weight) {
    const Area window{{1, 1}, {weights_.width() - 2, weights_.height() - 2}};
    if (!window.contains(cell - corner_) || weight == 0 || weight == weights_[cell - corner_]) return;
    if (std::exchange(weights_[cell - corner_], static_cast<Weight>(weight)) == 0)
        distances_[cell - corner_] = kNotReached;

    using Entry = std::tuple<int, int, int>;  // a distance, x and y
    std::priority_queue<Entry, std::vector<Entry>, std::greater<>> queue;
    Area::around(cell, 1).for_each_cell([&](Cell near) {
        if (const std::optional<int> distance = at(near)) queue.emplace(*distance, near.x, near.y);
    });
    while (!queue.empty()) {
        const auto [distance, x, y] = queue.top();
        const Cell from{x, y};
        queue.pop();
        if (distance > distances_[from - corner_]) continue;
        for (const Direction direction : kDirections) {
            const Cell to = from + direction;
            const std::optional<int> cost = cost_of_step(from, to);
            if (!cost || distance + *cost > limit_ || distance + *cost >= distances_[to - corner_]) continue;
            distances_[to - corner_] = distance + *cost;
            queue.emplace(distance + *cost, to.x, to.y);
        }
    }
}

// From a cell that has been reached to its neighbour. Nothing if the metric forbids the step.
std::optional<int> DistanceMap::cost_of_step(Cell from, Cell to) const {
    const auto weight_at = [this](Cell cell) { return weights_[cell - corner_]; };
    if (from.x == to.x || from.y == to.y) return weight_at(from) * metric_.straight;
    const bool is_squeeze = weight_at({from.x, to.y}) == 0 || weight_at({to.x, from.y}) == 0;
    if (metric_.diagonal == 0 || (is_squeeze && !metric_.cuts_corners)) return std::nullopt;
    return weight_at(from) * metric_.diagonal;
}

}  // namespace grid
}  // namespace shadowlight
