#pragma once

#include "cave/theme.hpp"
#include "rules/world.hpp"

namespace shadowlight {

// A level as it is shown. In an endless game that is more than the rules have: the chamber that has been left stays
// until its door has fallen, and each door has a throat behind it, so that digging or filling in the far side changes
// nothing on the near one. Where the scenery is built, what has been dug is marked, so that it can look broken.
// A plant's rooms have their chasms before they are opened, so that the rock is ready when a bulkhead swings.
class Chambers {
public:
    // Of the player's level. The world must outlive it.
    explicit Chambers(const World& world);

    // To be called after every `step`.
    void follow();
    // The player has passed this door: what is behind it stays as it was last shown.
    void leave_by(Cell door);
    // Rock has been dug away here.
    void breach(Cell cell) { breaches_.push_back(cell); }
    // Returns the bounds of the chamber that was left, if it was still shown.
    std::optional<Area> fill_in();

    const Level& level() const {
        return world_->mode.endless || is_built_ || has_bays_ ? shown_ : world_->floor_of(number_).level;
    }
    // Nothing on a level that has no doors.
    std::optional<Theme> theme_at(Cell cell) const;
    // What shut doors keep the view within.
    std::optional<Area> enclosure() const;

private:
    struct Left {
        Area berth;
        Cell door;
    };

    const World* world_;
    int number_;  // as last followed
    bool has_doors_;
    bool is_built_;
    bool has_bays_;
    std::vector<Cell> breaches_;
    Level shown_;
    std::optional<Left> left_;
    bool is_open_ = false;
};

}  // namespace shadowlight
