// Which room the works bot makes for, and what it does there.
#pragma once

#include <set>

#include "bots/works/plant_notes.hpp"

namespace shadowlight {

// What the works bot is trying to do.
enum class Quest : std::uint8_t { ReclaimFuse, FindWire, StartGenerator, TakeLift };

// Which room to make for, and by which doors, as read off the minimap.
class Itinerary {
public:
    explicit Itinerary(const PlantNotes& notes);

    void update(const PlantNotes& notes, Cell here, bool has_fuse);

    Quest quest() const { return quest_; }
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

    bool is_spent(int room, Quest quest) const { return spent_.contains({room, quest}); }
    Hops hops_to(int room) const;
    void find_room(const PlantNotes& notes, Cell here);
    void choose_destination(const PlantNotes& notes);
    std::optional<int> next_generator(const PlantNotes& notes, const Hops& from_here) const;
    std::optional<int> nearest_unspent(const Hops& from_here, std::optional<int> toward) const;
    void start_afresh();

    std::vector<std::vector<Doorway>> doorways_;  // of each room
    std::set<std::pair<int, Quest>> spent_;
    std::optional<int> end_room_;
    std::optional<int> switched_room_;  // in which a fuse has been left
    int room_ = 0;
    Quest quest_ = Quest::FindWire;
    int generators_lacking_ = 0;
    bool is_stale_ = true;
    Hops hops_;  // to the destination
};

}  // namespace shadowlight
