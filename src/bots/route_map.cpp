#include "bots/route_map.hpp"

namespace shadowlight {
namespace {

constexpr int kDearestHazard = 255;
constexpr int kStepsSearchedBeyondWalker = 8;

}  // namespace

void RouteMap::plot(const Chart& chart, const Request& request) {
    clear(chart, request);
    if (request.goals.empty()) return;
    least_ = std::ranges::min(request.goals, {}, &Fee::steps).steps;
    for (const Fee& goal : request.goals) {
        if (chart.at(goal.cell) == Tile::Ladder) costs_[index_of(goal.cell)] = kNoRoute;
        offer(index_of(goal.cell), goal.steps);
    }

    const std::array strides{-stride_ - 1, -stride_, -stride_ + 1, -1, 1, stride_ - 1, stride_, stride_ + 1};
    for (int rank = 0; rank < std::ssize(waiting_); ++rank) {
        const int cost = least_ + rank;
        if (request.walker && cost > at(*request.walker) + kStepsSearchedBeyondWalker) return;
        while (!waiting_[rank].empty()) {
            const int index = waiting_[rank].back();
            waiting_[rank].pop_back();
            if (costs_[index] < cost) continue;  // since reached by a cheaper way
            for (const int stride : strides)
                if (costs_[index + stride] > cost + 1) offer(index + stride, cost + 1);
        }
    }
}

int RouteMap::at(Cell cell) const {
    const int cost = area_.contains(cell) ? costs_[index_of(cell)] : kBarred;
    return cost == kBarred ? kNoRoute : cost;
}

void RouteMap::clear(const Chart& chart, const Request& request) {
    area_ = chart.area();
    stride_ = area_.width() + 2;
    costs_.assign(static_cast<std::size_t>(stride_) * (area_.height() + 2), kBarred);
    hazards_.assign(costs_.size(), 0);
    for (std::vector<int>& indices : waiting_) indices.clear();

    for (const Cell cell : chart.floor()) costs_[index_of(cell)] = kNoRoute;
    if (request.has_key)
        for (const Cell gate : chart.gates()) costs_[index_of(gate)] = kNoRoute;
    for (const Fee& hazard : request.hazards) {
        if (!area_.contains(hazard.cell)) continue;
        std::uint8_t& steps = hazards_[index_of(hazard.cell)];
        steps = static_cast<std::uint8_t>(std::min(kDearestHazard, steps + hazard.steps));
    }
}

void RouteMap::offer(int index, int cost) {
    cost += hazards_[index];
    if (cost >= costs_[index]) return;
    costs_[index] = cost;
    const int rank = cost - least_;
    if (rank >= std::ssize(waiting_)) waiting_.resize(rank + 1);
    waiting_[rank].push_back(index);
}

}  // namespace shadowlight
