#include "bots/pathfinder.hpp"

namespace shadowlight {
namespace {

constexpr int kTilesOpenedUp = 650;  // of the level, rock included, by going to one more unseen edge
constexpr int kPocketFee = 24;       // on an unseen patch too small to lead anywhere
constexpr int kOutwardPull = 80;  // steps' worth for each hundred tiles from the arrival: the ladder is never near it
constexpr int kItemPull = 40;     // per cent of an item's worth that it will spend on a walk one way
constexpr int kFarthestItemPull = 60;

int unseen_around(const Chart& chart, Cell centre) {
    int unseen = 0;
    Area::around(centre, 2).for_each_cell([&](Cell cell) { unseen += chart.at(cell) ? 0 : 1; });
    return unseen;
}

bool has_unseen_side(const Chart& chart, Cell cell) {
    return std::ranges::any_of(kStraightDirections, [&](Direction side) { return !chart.at(cell + side); });
}

int unfound_worth(const Pathfinder::Outlook& outlook) {
    const FurnishingPlan& plan = outlook.mode.plan_of(outlook.observation.status.level_number).furnishing;
    const int batteries = plan.batteries + plan.supplies / 2 - outlook.chart.found(ItemKind::Battery);
    const int relics = static_cast<int>(plan.relics.size()) - outlook.chart.found(ItemKind::Relic);
    return std::max(0, batteries) * outlook.appraisal.item({.kind = ItemKind::Battery}) +
           std::max(0, relics) * outlook.appraisal.item({.kind = ItemKind::Relic});
}

}  // namespace

const RouteMap& Pathfinder::plot(const Outlook& outlook) {
    const Observation& observation = outlook.observation;
    if (observation.draught) downwind_ = observation.status.cell + observation.draught->direction;
    if (observation.status.level_number == outlook.mode.level_count) is_foraging_ = false;

    const bool knows_way_out = outlook.chart.ladder() || downwind_;
    if (is_foraging_ && knows_way_out) {
        is_foraging_ = forage(outlook);
        if (is_foraging_) return routes_;
    }
    if (!(knows_way_out && leave(outlook)) && !explore(outlook, false)) explore(outlook, true);
    return routes_;
}

bool Pathfinder::forage(const Outlook& outlook) {
    if (!explore(outlook, false)) return false;
    const Area area = outlook.chart.area();
    const int farthest =
        unfound_worth(outlook) / outlook.appraisal.step() * kTilesOpenedUp / (area.width() * area.height());
    return routes_.at(outlook.observation.status.cell) <= farthest;
}

// Takes in any item that is worth its detour.
bool Pathfinder::leave(const Outlook& outlook) {
    const Cell here = outlook.observation.status.cell;
    for (const std::optional<Cell> way_out : {outlook.chart.ladder(), downwind_}) {
        if (!way_out || way_out == here) continue;
        goals_ = {{*way_out, 0}};
        const bool has_key = outlook.observation.status.keys > 0;
        routes_.plot(outlook.chart, {.goals = goals_, .has_key = has_key});
        if (routes_.at(here) == RouteMap::kNoRoute) continue;
        // Supplies are no use beyond the last ladder.
        const bool is_nearly_out = outlook.observation.status.level_number == outlook.mode.level_count;
        const int steps_left = routes_.at(here) + (way_out == downwind_ ? outlook.mode.senses.draught / 2 : 0);
        const int most = is_nearly_out ? steps_left / 2 : RouteMap::kNoRoute;
        add_items(outlook, [&](Cell cell, int worth) { return routes_.at(cell) - std::min(worth, most); });
        return plot_to_goals(outlook);
    }
    return false;
}

bool Pathfinder::explore(const Outlook& outlook, bool into_corners) {
    const Chart& chart = outlook.chart;
    const bool seeks_ladder = !chart.ladder() && !downwind_;
    const auto pull_on = [&](Cell cell) {
        return seeks_ladder ? steps_between(cell, chart.arrival()) * kOutwardPull / 100 : 0;
    };
    const Cell here = outlook.observation.status.cell;
    goals_.clear();
    for (const Cell cell : chart.frontier()) {
        if (!into_corners && !has_unseen_side(chart, cell)) continue;
        goals_.push_back({cell, std::max(0, kPocketFee - 2 * unseen_around(chart, cell)) - pull_on(cell)});
    }
    add_items(outlook, [&](Cell cell, int worth) {
        return -std::min(kFarthestItemPull, worth * kItemPull / 100) - pull_on(cell);
    });
    std::erase_if(goals_, [&](const Fee& goal) { return goal.cell == here; });
    return plot_to_goals(outlook);
}

// `penalty` is given each item's cell and its worth in steps.
void Pathfinder::add_items(const Outlook& outlook, const std::function<int(Cell, int)>& fee) {
    for (const Item& item : outlook.chart.items()) {
        const int steps = fee(item.cell, outlook.appraisal.item(item) / outlook.appraisal.step());
        if (steps < RouteMap::kNoRoute / 2) goals_.push_back({item.cell, steps});
    }
}

bool Pathfinder::plot_to_goals(const Outlook& outlook) {
    const Status& status = outlook.observation.status;
    routes_.plot(outlook.chart,
                 {.goals = goals_, .hazards = outlook.hazards, .has_key = status.keys > 0, .walker = status.cell});
    return routes_.at(status.cell) != RouteMap::kNoRoute;
}

std::optional<Direction> best_step(const RouteMap& routes, Cell from) {
    const Direction best = std::ranges::min(kDirections, {}, [&](Direction direction) {
        return std::pair(routes.at(from + direction), is_diagonal(direction));
    });
    return routes.at(from + best) == RouteMap::kNoRoute ? std::nullopt : std::optional(best);
}

}  // namespace shadowlight
