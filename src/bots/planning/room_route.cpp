#include "bots/planning/room_route.hpp"

#include <utility>

namespace shadowlight::bots {
namespace {

constexpr int kOutOfReach = 1 << 16;  // in hops
constexpr std::size_t kGeneratorsWeighed = 5;

bool may_have_idle_generator(const KnownMap& map, int room) {
    return map.rooms()[room].has_generator &&
           (map.find(levels::Tile::RunningGenerator, room).empty() || !map.find(levels::Tile::Generator, room).empty());
}

}  // namespace

RoomRoute::RoomRoute(const KnownMap& map) : doorways_(map.rooms().size()), hops_(map.rooms().size()) {
    for (int room = 0; room < std::ssize(doorways_); ++room) {
        if (map.rooms()[room].role == levels::PlantRoomRole::End) end_room_ = room;
        for (const Cell door : map.rooms()[room].doors)
            for (const Direction side : kStraightDirections)
                if (const std::optional<int> to = map.room_at(door + side); to && to != room)
                    doorways_[room].push_back({door, *to});
    }
}

void RoomRoute::update(const KnownMap& map, Cell here, bool has_fuse) {
    find_room(map, here);
    const bool is_switched = map.rooms()[room_].powered && !is_exhausted(room_, Errand::ReclaimFuse) &&
                             !map.find(levels::Tile::ThrownSwitch, room_).empty();
    if (is_switched || switched_room_ == room_) switched_room_ = is_switched ? std::optional(room_) : std::nullopt;

    Errand errand = has_fuse ? Errand::StartGenerator : Errand::FindWire;
    if (map.generators_lacking() == 0) errand = Errand::TakeLift;
    if (switched_room_) errand = Errand::ReclaimFuse;
    if (!is_stale_ && errand == errand_ && generators_lacking_ == map.generators_lacking()) return;
    errand_ = errand;
    generators_lacking_ = map.generators_lacking();
    is_stale_ = false;
    choose_destination(map);
    find_room(map, here);
}

std::vector<Cell> RoomRoute::doors_onward() const {
    std::vector<Cell> doors;
    for (const Doorway& doorway : doorways_[room_])
        if (!doorway.is_barred && hops_[doorway.to] < hops_[room_]) doors.push_back(doorway.door);
    return doors;
}

void RoomRoute::give_up() {
    is_stale_ = true;
    if (has_arrived()) exhausted_.emplace(room_, errand_);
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

void RoomRoute::find_room(const KnownMap& map, Cell here) {
    if (const std::optional<int> room = map.room_at(here)) {
        room_ = *room;
        return;
    }
    const std::vector<Doorway>& doorways = doorways_[room_];
    const auto doorway = std::ranges::find(doorways, here, &Doorway::door);
    if (doorway != doorways.end() && hops_[doorway->to] < hops_[room_]) room_ = doorway->to;
}

void RoomRoute::choose_destination(const KnownMap& map) {
    const Hops from_here = hops_to(room_);
    std::optional<int> destination = switched_room_;
    if (errand_ == Errand::TakeLift) destination = end_room_;
    if (errand_ == Errand::StartGenerator) destination = next_generator(map, from_here);
    if (errand_ == Errand::FindWire) destination = nearest_unexhausted(from_here, next_generator(map, from_here));
    if (!destination || is_exhausted(*destination, errand_) || from_here[*destination] == kOutOfReach)
        destination = nearest_unexhausted(from_here, std::nullopt);
    if (!destination) reset();
    hops_ = hops_to(destination.value_or(room_));
}

// The first on the shortest round that starts enough of them and ends at the lift.
std::optional<int> RoomRoute::next_generator(const KnownMap& map, const Hops& from_here) const {
    std::vector<std::pair<int, int>> stops;  // hops from here, and a room
    for (int room = 0; room < std::ssize(doorways_); ++room)
        if (from_here[room] < kOutOfReach && !is_exhausted(room, Errand::StartGenerator) &&
            may_have_idle_generator(map, room))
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
        if (from_here[room] < kOutOfReach && !is_exhausted(room, errand_) && (!best || cost_of(room) < cost_of(*best)))
            best = room;
    return best;
}

// With nowhere left to try, it tries everywhere again: shutters may have risen, and creatures left wire.
void RoomRoute::reset() {
    exhausted_.clear();
    for (std::vector<Doorway>& doorways : doorways_)
        for (Doorway& doorway : doorways) doorway.is_barred = false;
}

}  // namespace shadowlight::bots
