#include "bots/route_planner.hpp"

namespace shadowlight::bots {
namespace {

constexpr int kMaxHazard = 255;
constexpr int kStepsSearchedBeyondWalker = 8;

constexpr int kTilesOpenedUp = 650;  // of the level, rock included, by going to one more unseen edge
constexpr int kPocketPenalty = 24;   // on an unseen patch too small to lead anywhere
constexpr int kOutwardPull = 80;  // steps' worth for each hundred tiles from the arrival: the ladder is never near it
constexpr int kItemPull = 40;     // per cent of an item's worth that it will spend on a walk one way
constexpr int kFarthestItemPull = 60;

int unseen_around(const KnownMap& known_map, Cell centre) {
    int unseen = 0;
    Area::around(centre, 2).for_each_cell([&](Cell cell) { unseen += known_map.at(cell) ? 0 : 1; });
    return unseen;
}

bool has_unseen_side(const KnownMap& known_map, Cell cell) {
    return std::ranges::any_of(kStraightDirections, [&](Direction side) { return !known_map.at(cell + side); });
}

int unfound_worth(const RoutePlanner::Inputs& inputs) {
    const levels::FurnishingPlan& plan = inputs.mode.plan_of(inputs.observation.status.level_number).furnishing;
    const int batteries = plan.batteries + plan.supplies / 2 - inputs.known_map.found(levels::ItemKind::Battery);
    const int relics = static_cast<int>(plan.relics.size()) - inputs.known_map.found(levels::ItemKind::Relic);
    return std::max(0, batteries) * inputs.cost_model.item({.kind = levels::ItemKind::Battery}) +
           std::max(0, relics) * inputs.cost_model.item({.kind = levels::ItemKind::Relic});
}

}  // namespace

void RouteMap::compute(const KnownMap& known_map, const Request& request) {
    clear(known_map, request);
    if (request.goals.empty()) return;
    least_ = std::ranges::min(request.goals, {}, &CellCost::steps).steps;
    for (const CellCost& goal : request.goals) {
        if (known_map.at(goal.cell) == levels::Tile::Ladder) costs_[index_of(goal.cell)] = kNoRoute;
        relax(index_of(goal.cell), goal.steps);
    }

    const std::array strides{-stride_ - 1, -stride_, -stride_ + 1, -1, 1, stride_ - 1, stride_, stride_ + 1};
    for (int rank = 0; rank < std::ssize(buckets_); ++rank) {
        const int cost = least_ + rank;
        if (request.walker && cost > at(*request.walker) + kStepsSearchedBeyondWalker) return;
        while (!buckets_[rank].empty()) {
            const int index = buckets_[rank].back();
            buckets_[rank].pop_back();
            if (costs_[index] < cost) continue;  // since reached by a cheaper way
            for (const int stride : strides)
                if (costs_[index + stride] > cost + 1) relax(index + stride, cost + 1);
        }
    }
}

int RouteMap::at(Cell cell) const {
    const int cost = area_.contains(cell) ? costs_[index_of(cell)] : kBlocked;
    return cost == kBlocked ? kNoRoute : cost;
}

void RouteMap::clear(const KnownMap& known_map, const Request& request) {
    area_ = known_map.area();
    stride_ = area_.width() + 2;
    costs_.assign(static_cast<std::size_t>(stride_) * (area_.height() + 2), kBlocked);
    hazards_.assign(costs_.size(), 0);
    for (std::vector<int>& indices : buckets_) indices.clear();

    for (const Cell cell : known_map.floor()) costs_[index_of(cell)] = kNoRoute;
    if (request.has_key)
        for (const Cell gate : known_map.gates()) costs_[index_of(gate)] = kNoRoute;
    for (const CellCost& hazard : request.hazards) {
        if (!area_.contains(hazard.cell)) continue;
        std::uint8_t& steps = hazards_[index_of(hazard.cell)];
        steps = static_cast<std::uint8_t>(std::min(kMaxHazard, steps + hazard.steps));
    }
}

void RouteMap::relax(int index, int cost) {
    cost += hazards_[index];
    if (cost >= costs_[index]) return;
    costs_[index] = cost;
    const int rank = cost - least_;
    if (rank >= std::ssize(buckets_)) buckets_.resize(rank + 1);
    buckets_[rank].push_back(index);
}

const RouteMap& RoutePlanner::plan_route(const Inputs& inputs) {
    const Observation& observation = inputs.observation;
    if (observation.draught) downwind_ = observation.status.cell + observation.draught->direction;
    if (observation.status.level_number == inputs.mode.level_count) is_foraging_ = false;

    const bool knows_way_out = inputs.known_map.ladder() || downwind_;
    if (is_foraging_ && knows_way_out) {
        is_foraging_ = forage(inputs);
        if (is_foraging_) return routes_;
    }
    if (!(knows_way_out && leave(inputs)) && !explore(inputs, false)) explore(inputs, true);
    return routes_;
}

bool RoutePlanner::forage(const Inputs& inputs) {
    if (!explore(inputs, false)) return false;
    const Area area = inputs.known_map.area();
    const int farthest =
        unfound_worth(inputs) / inputs.cost_model.step() * kTilesOpenedUp / (area.width() * area.height());
    return routes_.at(inputs.observation.status.cell) <= farthest;
}

// Takes in any item that is worth its detour.
bool RoutePlanner::leave(const Inputs& inputs) {
    const Cell here = inputs.observation.status.cell;
    for (const std::optional<Cell> way_out : {inputs.known_map.ladder(), downwind_}) {
        if (!way_out || way_out == here) continue;
        goals_ = {{*way_out, 0}};
        const bool has_key = inputs.observation.status.keys > 0;
        routes_.compute(inputs.known_map, {.goals = goals_, .has_key = has_key});
        if (routes_.at(here) == RouteMap::kNoRoute) continue;
        // Supplies are no use beyond the last ladder.
        const bool is_nearly_out = inputs.observation.status.level_number == inputs.mode.level_count;
        const int steps_left = routes_.at(here) + (way_out == downwind_ ? inputs.mode.senses.draught / 2 : 0);
        const int most = is_nearly_out ? steps_left / 2 : RouteMap::kNoRoute;
        add_items(inputs, [&](Cell cell, int worth) { return routes_.at(cell) - std::min(worth, most); });
        return plan_to_goals(inputs);
    }
    return false;
}

bool RoutePlanner::explore(const Inputs& inputs, bool into_corners) {
    const KnownMap& known_map = inputs.known_map;
    const bool seeks_ladder = !known_map.ladder() && !downwind_;
    const auto pull_on = [&](Cell cell) {
        return seeks_ladder ? steps_between(cell, known_map.arrival()) * kOutwardPull / 100 : 0;
    };
    const Cell here = inputs.observation.status.cell;
    goals_.clear();
    for (const Cell cell : known_map.frontier()) {
        if (!into_corners && !has_unseen_side(known_map, cell)) continue;
        goals_.push_back({cell, std::max(0, kPocketPenalty - 2 * unseen_around(known_map, cell)) - pull_on(cell)});
    }
    add_items(inputs, [&](Cell cell, int worth) {
        return -std::min(kFarthestItemPull, worth * kItemPull / 100) - pull_on(cell);
    });
    std::erase_if(goals_, [&](const CellCost& goal) { return goal.cell == here; });
    return plan_to_goals(inputs);
}

// `penalty` is given each item's cell and its worth in steps.
void RoutePlanner::add_items(const Inputs& inputs, const std::function<int(Cell, int)>& penalty) {
    for (const levels::Item& item : inputs.known_map.items()) {
        const int steps = penalty(item.cell, inputs.cost_model.item(item) / inputs.cost_model.step());
        if (steps < RouteMap::kNoRoute / 2) goals_.push_back({item.cell, steps});
    }
}

bool RoutePlanner::plan_to_goals(const Inputs& inputs) {
    const Status& status = inputs.observation.status;
    routes_.compute(inputs.known_map,
                    {.goals = goals_, .hazards = inputs.hazards, .has_key = status.keys > 0, .walker = status.cell});
    return routes_.at(status.cell) != RouteMap::kNoRoute;
}

std::optional<Direction> best_step(const RouteMap& routes, Cell from) {
    const Direction best = std::ranges::min(kDirections, {}, [&](Direction direction) {
        return std::pair(routes.at(from + direction), is_diagonal(direction));
    });
    return routes.at(from + best) == RouteMap::kNoRoute ? std::nullopt : std::optional(best);
}

}  // namespace shadowlight::bots
