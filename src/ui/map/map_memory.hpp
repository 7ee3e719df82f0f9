#pragma once

#include <map>

#include "rules/event.hpp"
#include "rules/player/perception.hpp"

namespace shadowlight::ui {

// What the player has perceived in first person, which is all that the map may show. The rules let them see a little
// way all round; of that, only the ground is known without facing it.
class MapMemory {
public:
    // To be called as the game begins, and after every `step`.
    void update(const rules::World& world, const rules::Perception& perception, const rules::Events& events);

    // The player's level, with each tile, item and creature as it was last seen. It has nothing else of a floor.
    const rules::Floor& floor() const { return floors_.at(level_number_); }
    // That of the rules, but a creature that is behind the player or round a corner is only a noise.
    const rules::Perception& perception() const { return perception_; }

private:
    std::map<int, rules::Floor> floors_;  // by level number
    int level_number_ = 0;
    int restarts_ = 0;
    rules::Perception perception_;
};

}  // namespace shadowlight::ui
