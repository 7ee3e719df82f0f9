#pragma once

#include <set>

#include "bots/memory/known_map.hpp"

namespace shadowlight::bots {

// Why a bot makes for a room.
enum class Errand : std::uint8_t { ReclaimFuse, FindWire, StartGenerator, TakeLift };

// Which room to make for, and by which doors, as read off the minimap.
class RoomRoute {
public:
    explicit RoomRoute(const KnownMap& map);

    void update(const KnownMap& map, Cell here, bool has_fuse);

    Errand errand() const { return errand_; }
    // That the bot is in. A doorway belongs to the room that is further on its way.
    int room() const { return room_; }
    bool has_arrived() const { return hops_[room_] == 0; }
    std::vector<Cell> doors_onward() const;

    // The room has nothing for the errand, or its doors onward cannot be reached.
    void give_up();

private:
    using Hops = std::vector<int>;  // for each room, the doors between it and some other

    struct Doorway {
        Cell door;
        int to = 0;
        bool is_barred = false;
    };

    bool is_exhausted(int room, Errand errand) const { return exhausted_.contains({room, errand}); }
    Hops hops_to(int room) const;
    void find_room(const KnownMap& map, Cell here);
    void choose_destination(const KnownMap& map);
    std::optional<int> next_generator(const KnownMap& map, const Hops& from_here) const;
    std::optional<int> nearest_unexhausted(const Hops& from_here, std::optional<int> toward) const;
    void reset();

    std::vector<std::vector<Doorway>> doorways_;  // of each room
    std::set<std::pair<int, Errand>> exhausted_;
    std::optional<int> end_room_;
    std::optional<int> switched_room_;  // in which a fuse has been left
    int room_ = 0;
    Errand errand_ = Errand::FindWire;
    int generators_lacking_ = 0;
    bool is_stale_ = true;
    Hops hops_;  // to the destination
};

}  // namespace shadowlight::bots
