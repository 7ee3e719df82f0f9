#pragma once

#include <map>
#include <span>

#include "scene/chambers.hpp"
#include "scene/stage.hpp"

namespace shadowlight {

// All that stands on a level's tiles: its dressing, furniture, ladders, gates and items, and the parts of doors,
// chests, traps and machines that never move. A tile is modelled a little before it can come into view, again if it
// changes, and is forgotten when it is far behind.
class Surroundings {
public:
    // Both must outlive it.
    Surroundings(const World& world, const Chambers& chambers);

    void lift(const Item& item);
    void swing(Cell gate);
    void dig(Cell rock) { dug_.push_back(rock); }
    // There are new tiles to be modelled ahead.
    void look_again() { has_changed_ = true; }
    // The area has been filled in, and what is dug there next will owe nothing to it.
    void forget(Area area);
    void advance(float seconds);

    // How many tiles it remembers anything of.
    std::size_t size() const { return tiles_.size() + bare_slabs_.size() + dug_.size(); }

    // Adds what is on `tiles` to the render list, whose eye and time must be set.
    void put_on(Stage& stage, std::span<const Cell> tiles);

private:
    struct Furnished {
        std::uint64_t signature = 0;
        Dressing dressing;
        std::optional<glm::vec3> glint;
        bool is_beacon = false;  // the way on depends on finding its item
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

    const Level& level() const { return chambers_->level(); }
    const Item* item_on(Cell cell) const;
    bool is_dug(Cell cell) const;
    void look_ahead(Cell home);
    Dressing dressing_of(Cell cell, bool has_slab) const;
    Furnished& furnished(Cell cell, glm::vec2 seen_from);
    void furnish(Furnished& tile, Cell cell, const Item* item, bool swinging, glm::vec2 seen_from) const;
    void put_moving_things_on(Stage& stage) const;

    const Mode* mode_;
    const Chambers* chambers_;
    std::uint64_t seed_;
    bool leads_to_daylight_;
    std::map<Key, Furnished> tiles_;
    std::optional<Cell> home_;
    bool has_changed_ = false;
    std::vector<Cell> ahead_;  // still to be modelled, the nearest last
    std::vector<Cell> bare_slabs_;
    std::vector<Cell> dug_;
    std::optional<Lifted> lifted_;
    std::vector<Swinging> swinging_;
};

}  // namespace shadowlight
