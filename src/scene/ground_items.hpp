// Items that lie on the floor.
#pragma once

#include <map>
#include <span>

#include "rules/mode.hpp"
#include "rules/world.hpp"
#include "scene/easing.hpp"
#include "scene/render_list.hpp"
#include "scene/shown_level.hpp"

namespace shadowlight::scene {

// The floor's least and greatest height about the middle of a tile, under any water.
struct FloorHeights {
    float lowest = 0.0F;
    float highest = 0.0F;
};
FloorHeights floor_heights_of(const levels::Level& level, Cell cell, const terrain::Landform& landform);

// The items on the player's floor that are neither supplies nor loose. A pile is laid out when it is first seen,
// and again if it changes.
class ItemPiles {
public:
    // To be called after every `step`. The mode must outlive it.
    void sync(const ShownLevel& shown, const rules::Mode& mode);

    // Adds what is on `tiles` to the render list, whose eye and time must be set.
    void draw(RenderList& render_list, std::span<const Cell> tiles);

private:
    struct Pile {
        std::vector<const rules::ItemKind*> kinds;  // from the bottom
        std::vector<ModelInstance> models;          // once it has been seen
    };
    using Key = std::pair<int, int>;

    static void lay_out(Pile& pile, Cell cell, const RenderList& view);

    std::map<Key, Pile> piles_;
};

// Items that lie on the bare floor, several to a tile. They tumble out, and ride belts.
class LooseItems {
public:
    void drop(const rules::GroundItem& item, const rules::Mode& mode);
    void take(const rules::GroundItem& item);
    // The rules keep items in their order, which tells which is which when a belt has moved them.
    void sync(const ShownLevel& shown, const rules::Mode& mode);
    void advance(float seconds);
    void draw(RenderList& render_list, std::span<const Cell> tiles, const rules::Mode& mode) const;

private:
    struct LooseItem {
        rules::GroundItem item;
        glm::vec3 place{};
        glm::vec3 goal{};
        float bearing = 0.0F;
        float seconds = kLongAgo;  // since it was dropped
        bool has_glint = false;    // one on each tile has
    };

    std::vector<LooseItem>::iterator nearest_like(const rules::GroundItem& item);

    std::vector<LooseItem> lying_;
};

}  // namespace shadowlight::scene
