#pragma once

#include <map>
#include <span>

#include "scene/stage.hpp"

namespace shadowlight {

// All that stands on a level's tiles: its dressing, ladders, hatches, gates and items. A tile is modelled a little
// before it can come into view, again if it changes, and is forgotten when it is far behind.
class Surroundings {
public:
    Surroundings(const Level& level, std::uint64_t seed, bool leads_to_daylight);

    void lift(const Item& item);
    void swing(Cell gate);
    void dig(Cell rock) { dug_.push_back(rock); }
    void advance(float seconds);

    // Adds what is on `tiles` to the stage, whose eye and time must be set.
    void put_on(Stage& stage, std::span<const Cell> tiles);

private:
    struct Furnished {
        std::uint64_t signature = 0;
        Dressing dressing;
        std::optional<glm::vec3> glint;
        bool has_been_seen = false;
    };
    struct Lifted {
        Item item;
        float seconds = 0.0F;
    };
    struct Swinging {
        Cell gate;
        float seconds = 0.0F;
    };
    using Key = std::pair<int, int>;

    void look_ahead(Cell home);
    Furnished& furnished(Cell cell, glm::vec2 seen_from);
    void furnish(Furnished& tile, Cell cell, const Item* item, bool swinging, glm::vec2 seen_from) const;
    void put_moving_things_on(Stage& stage) const;

    const Level* level_;
    std::uint64_t seed_;
    bool leads_to_daylight_;
    std::map<Key, Furnished> tiles_;
    std::optional<Cell> home_;
    std::vector<Cell> ahead_;  // still to be modelled, the nearest last
    std::vector<Cell> bare_slabs_;
    std::vector<Cell> dug_;
    std::optional<Lifted> lifted_;
    std::vector<Swinging> swinging_;
};

}  // namespace shadowlight
