#include "bots/works/goals.hpp"

#include <utility>

namespace shadowlight::bots {
namespace {

constexpr int kOutOfReach = 1 << 16;  // in hops
constexpr std::size_t kGeneratorsWeighed = 5;

bool may_have_idle_generator(const KnownPlant& known_plant, int room) {
    return known_plant.rooms()[room].has_generator && (known_plant.find(room, levels::Tile::RunningGenerator).empty() ||
                                                       !known_plant.find(room, levels::Tile::Generator).empty());
}

// After so many turns in a room, nothing more in it is worth a detour.
constexpr int kMaxTurnsInRoom = 120;

// In strides.
constexpr int kStridesPerSanity = 2;
constexpr int kWorthOfStore = 30;
constexpr int kStridesPerBlow = 2;  // for the turn, and for the risk
constexpr int kFarthestFight = 5;   // one further off is soon lost from sight

struct Task {
    Cell cell;
    int worth = 0;
    int farthest = MoveCountMap::kFar - 1;  // that it will go for it
};

std::vector<Cell> goal_cells(const WorksContext& context, const RoomRoute& route) {
    if (!route.has_arrived()) return route.doors_onward();
    const KnownPlant& known_plant = context.known_plant;
    const int room = route.room();
    switch (route.goal()) {
        case WorksGoal::ReclaimFuse: return known_plant.find(room, levels::Tile::ThrownSwitch);
        case WorksGoal::StartGenerator: return known_plant.find(room, levels::Tile::Generator);
        case WorksGoal::TakeLift: return known_plant.find(room, levels::Tile::Lift);
        case WorksGoal::FindWire: break;
    }
    std::vector<Cell> cells = known_plant.find(room, levels::Tile::Seam);
    for (const levels::Item& item : known_plant.items())
        if (context.supplies.makes_fuses(item.sign) && known_plant.room_at(item.cell) == room)
            cells.push_back(item.cell);
    return cells;
}

// Failing a way to what it wants, it looks further.
MoveCountMap way_onward(const WorksContext& context, const RoomRoute& route) {
    MoveCountMap way(context.known_plant, route.room(), goal_cells(context, route));
    if (way.reaches(context.status.cell)) return way;
    return {context.known_plant, route.room(), context.known_plant.unseen_in(route.room())};
}

void add_salvage(std::vector<Task>& tasks, const WorksContext& context, int room) {
    const Area area = context.known_plant.rooms()[room].area;
    for (const levels::Item& item : context.known_plant.items()) {
        if (!area.contains(item.cell)) continue;
        if (tasks.empty() || tasks.back().cell != item.cell) tasks.push_back({item.cell});
        tasks.back().worth += context.supplies.worth_of(item);
    }
    for (const Cell seam : context.known_plant.find(room, levels::Tile::Seam))
        tasks.push_back({seam, context.supplies.worth_of_seam()});
}

// For the comfort of the lamps, and for what the shutters guard.
void add_switches(std::vector<Task>& tasks, const WorksContext& context, int room) {
    const KnownPlant& known_plant = context.known_plant;
    if (!context.policy.uses_switches || !context.supplies.has_fuse() || known_plant.has_had_power(room)) return;
    const int comfort = std::min(context.mode.plant.lamp_comfort, context.status.full_sanity - context.status.sanity);
    for (const Cell cell : known_plant.find(room, levels::Tile::Switch))
        tasks.push_back({cell, comfort * kStridesPerSanity +
                                   (known_plant.find(room, levels::Tile::Shutter).empty() ? 0 : kWorthOfStore)});
}

// It picks fights only with what gives warning, and gets round one that stands still to drive it over an edge.
void add_fights(std::vector<Task>& tasks, const WorksContext& context, int room) {
    for (const SeenCreature& foe : context.foes) {
        const rules::CreatureKind& kind = context.kind_of(foe);
        if (!kind.warns || !context.known_plant.rooms()[room].area.contains(foe.cell)) continue;
        const int worth = context.supplies.worth_of_killing(kind);
        const std::vector<Cell> stances = Area::around(foe.cell, 1).cells_where([&](Cell cell) {
            return kind.shuns_light && levels::is_open(context.known_plant.at(cell)) && context.would_fall(foe, cell);
        });
        for (const Cell stance : stances) tasks.push_back({stance, worth, kFarthestFight});
        const int blows = 1 + foe.health / std::max(1, context.mode.moves.blow.mean());
        if (stances.empty()) tasks.push_back({foe.cell, worth - blows * kStridesPerBlow, kFarthestFight});
    }
}

std::optional<Cell> nearest_worthwhile(const WorksContext& context, int room, const MoveCountMap& onward) {
    std::vector<Task> tasks;
    add_salvage(tasks, context, room);
    add_switches(tasks, context, room);
    add_fights(tasks, context, room);
    std::erase_if(tasks, [](const Task& task) { return task.worth <= 0; });
    if (tasks.empty()) return std::nullopt;

    const Cell here = context.status.cell;
    const MoveCountMap from_here(context.known_plant, room, std::array{here});
    std::erase_if(tasks, [&](const Task& task) {
        const int setback = onward.reaches(here) ? onward.at(task.cell) - onward.at(here) : 0;
        return from_here.at(task.cell) > task.farthest || from_here.at(task.cell) + setback > task.worth;
    });
    if (tasks.empty()) return std::nullopt;
    return std::ranges::min(tasks, {}, [&](const Task& task) { return from_here.at(task.cell); }).cell;
}

}  // namespace

RoomRoute::RoomRoute(const KnownPlant& known_plant)
    : doorways_(known_plant.rooms().size()), hops_(known_plant.rooms().size()) {
    for (int room = 0; room < std::ssize(doorways_); ++room) {
        if (known_plant.rooms()[room].role == levels::PlantRoomRole::End) end_room_ = room;
        for (const Cell door : known_plant.rooms()[room].doors)
            for (const Direction side : kStraightDirections)
                if (const std::optional<int> to = known_plant.room_at(door + side); to && to != room)
                    doorways_[room].push_back({door, *to});
    }
}

void RoomRoute::update(const KnownPlant& known_plant, Cell here, bool has_fuse) {
    find_room(known_plant, here);
    const bool is_switched = known_plant.rooms()[room_].powered && !is_exhausted(room_, WorksGoal::ReclaimFuse) &&
                             !known_plant.find(room_, levels::Tile::ThrownSwitch).empty();
    if (is_switched || switched_room_ == room_) switched_room_ = is_switched ? std::optional(room_) : std::nullopt;

    WorksGoal goal = has_fuse ? WorksGoal::StartGenerator : WorksGoal::FindWire;
    if (known_plant.generators_lacking() == 0) goal = WorksGoal::TakeLift;
    if (switched_room_) goal = WorksGoal::ReclaimFuse;
    if (!is_stale_ && goal == goal_ && generators_lacking_ == known_plant.generators_lacking()) return;
    goal_ = goal;
    generators_lacking_ = known_plant.generators_lacking();
    is_stale_ = false;
    choose_destination(known_plant);
    find_room(known_plant, here);
}

std::vector<Cell> RoomRoute::doors_onward() const {
    std::vector<Cell> doors;
    for (const Doorway& doorway : doorways_[room_])
        if (!doorway.is_barred && hops_[doorway.to] < hops_[room_]) doors.push_back(doorway.door);
    return doors;
}

void RoomRoute::give_up() {
    is_stale_ = true;
    if (has_arrived()) exhausted_.emplace(room_, goal_);
    for (const Cell door : doors_onward())
        for (std::vector<Doorway>& doorways : doorways_)
            for (Doorway& doorway : doorways) doorway.is_barred |= doorway.door == door;
}

RoomRoute::Hops RoomRoute::hops_to(int room) const {
    Hops hops(doorways_.size(), kOutOfReach);
    hops[room] = 0;
    std::vector<int> queue{room};
    for (std::size_t next = 0; next < queue.size();) {
        const int from = queue[next++];
        for (const Doorway& doorway : doorways_[from]) {
            if (doorway.is_barred || hops[doorway.to] != kOutOfReach) continue;
            hops[doorway.to] = hops[from] + 1;
            queue.push_back(doorway.to);
        }
    }
    return hops;
}

void RoomRoute::find_room(const KnownPlant& known_plant, Cell here) {
    if (const std::optional<int> room = known_plant.room_at(here)) {
        room_ = *room;
        return;
    }
    const std::vector<Doorway>& doorways = doorways_[room_];
    const auto doorway = std::ranges::find(doorways, here, &Doorway::door);
    if (doorway != doorways.end() && hops_[doorway->to] < hops_[room_]) room_ = doorway->to;
}

void RoomRoute::choose_destination(const KnownPlant& known_plant) {
    const Hops from_here = hops_to(room_);
    std::optional<int> destination = switched_room_;
    if (goal_ == WorksGoal::TakeLift) destination = end_room_;
    if (goal_ == WorksGoal::StartGenerator) destination = next_generator(known_plant, from_here);
    if (goal_ == WorksGoal::FindWire)
        destination = nearest_unexhausted(from_here, next_generator(known_plant, from_here));
    if (!destination || is_exhausted(*destination, goal_) || from_here[*destination] == kOutOfReach)
        destination = nearest_unexhausted(from_here, std::nullopt);
    if (!destination) reset();
    hops_ = hops_to(destination.value_or(room_));
}

// The first on the shortest round that starts enough of them and ends at the lift.
std::optional<int> RoomRoute::next_generator(const KnownPlant& known_plant, const Hops& from_here) const {
    std::vector<std::pair<int, int>> stops;  // hops from here, and a room
    for (int room = 0; room < std::ssize(doorways_); ++room)
        if (from_here[room] < kOutOfReach && !is_exhausted(room, WorksGoal::StartGenerator) &&
            may_have_idle_generator(known_plant, room))
            stops.emplace_back(from_here[room], room);
    if (stops.empty()) return std::nullopt;
    std::ranges::sort(stops);
    stops.resize(std::min(stops.size(), kGeneratorsWeighed));
    std::vector<Hops> from_stop(doorways_.size());
    for (const auto& [hops, room] : stops) from_stop[room] = hops_to(room);

    const int count = std::clamp(generators_lacking_, 1, static_cast<int>(stops.size()));
    std::pair best{2 * kOutOfReach, 0};  // a round's length, and its first room
    do {
        int length = stops.front().first;
        for (int stop = 1; stop < count; ++stop) length += from_stop[stops[stop - 1].second][stops[stop].second];
        if (end_room_) length += from_stop[stops[count - 1].second][*end_room_];
        if (length < best.first) best = {length, stops.front().second};
    } while (std::ranges::next_permutation(stops).found);
    return best.second;
}

// Of two as near, the one that is more on the way `toward` another.
std::optional<int> RoomRoute::nearest_unexhausted(const Hops& from_here, std::optional<int> toward) const {
    const Hops onward = toward ? hops_to(*toward) : from_here;
    const auto cost_of = [&](int room) { return 2 * from_here[room] + onward[room]; };
    std::optional<int> best;
    for (int room = 0; room < std::ssize(doorways_); ++room)
        if (from_here[room] < kOutOfReach && !is_exhausted(room, goal_) && (!best || cost_of(room) < cost_of(*best)))
            best = room;
    return best;
}

// With nowhere left to try, it tries everywhere again: shutters may have risen, and creatures left wire.
void RoomRoute::reset() {
    exhausted_.clear();
    for (std::vector<Doorway>& doorways : doorways_)
        for (Doorway& doorway : doorways) doorway.is_barred = false;
}

std::optional<MoveCountMap> way_to_next_task(const WorksContext& context, const RoomRoute& route) {
    const Cell here = context.status.cell;
    MoveCountMap onward = way_onward(context, route);
    const bool is_leaving = route.goal() == WorksGoal::TakeLift && route.has_arrived() && onward.reaches(here);
    if (!is_leaving && context.turns_in_room < kMaxTurnsInRoom)
        if (const std::optional<Cell> task = nearest_worthwhile(context, route.room(), onward))
            return MoveCountMap(context.known_plant, route.room(), std::array{*task});
    return onward.reaches(here) ? std::optional(std::move(onward)) : std::nullopt;
}

}  // namespace shadowlight::bots
