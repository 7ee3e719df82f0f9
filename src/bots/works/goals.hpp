// Which room the works bot makes for, and what it does there.
#pragma once

#include <set>

#include "bots/works/context.hpp"
#include "bots/works/known_plant.hpp"

namespace shadowlight::bots {

// What the works bot is trying to do.
enum class WorksGoal : std::uint8_t { ReclaimFuse, FindWire, StartGenerator, TakeLift };

// Which room to make for, and by which doors, as read off the minimap.
class RoomRoute {
public:
    explicit RoomRoute(const KnownPlant& known_plant);

    void update(const KnownPlant& known_plant, Cell here, bool has_fuse);

    WorksGoal goal() const { return goal_; }
    // That the bot is in. A doorway belongs to the room that is further on its way.
    int room() const { return room_; }
    bool has_arrived() const { return hops_[room_] == 0; }
    std::vector<Cell> doors_onward() const;

    // The room has nothing for the goal, or its doors onward cannot be reached.
    void give_up();

private:
    using Hops = std::vector<int>;  // for each room, the doors between it and some other

    struct Doorway {
        Cell door;
        int to = 0;
        bool is_barred = false;
    };

    bool is_exhausted(int room, WorksGoal goal) const { return exhausted_.contains({room, goal}); }
    Hops hops_to(int room) const;
    void find_room(const KnownPlant& known_plant, Cell here);
    void choose_destination(const KnownPlant& known_plant);
    std::optional<int> next_generator(const KnownPlant& known_plant, const Hops& from_here) const;
    std::optional<int> nearest_unexhausted(const Hops& from_here, std::optional<int> toward) const;
    void reset();

    std::vector<std::vector<Doorway>> doorways_;  // of each room
    std::set<std::pair<int, WorksGoal>> exhausted_;
    std::optional<int> end_room_;
    std::optional<int> switched_room_;  // in which a fuse has been left
    int room_ = 0;
    WorksGoal goal_ = WorksGoal::FindWire;
    int generators_lacking_ = 0;
    bool is_stale_ = true;
    Hops hops_;  // to the destination
};

// What to do next within one room.

// To the nearest thing that is worth its detour, or else to what the route has come here for. Nothing if there is
// no way to either.
std::optional<MoveCountMap> way_to_next_task(const WorksContext& context, const RoomRoute& route);

}  // namespace shadowlight::bots
