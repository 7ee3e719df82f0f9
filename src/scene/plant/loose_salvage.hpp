#pragma once

#include <span>

#include "rules/mode.hpp"
#include "scene/easing.hpp"
#include "scene/stage.hpp"

namespace shadowlight {

// A plant's items, which lie on the bare floor, several to a tile. They tumble out, ride belts and are snatched up.
class LooseSalvage {
public:
    void drop(const Item& item);
    void take(const Item& item);
    // The rules keep items in their order, which tells which is which when a belt has moved them.
    void follow(const Level& level);
    void advance(float seconds);
    void put_on(Stage& stage, std::span<const Cell> tiles, const Mode& mode) const;

private:
    struct Loose {
        Item item;
        glm::vec3 place{};
        glm::vec3 goal{};
        float bearing = 0.0F;
        float seconds = kLongAgo;  // since it was dropped, or taken
        bool has_glint = false;    // one on each tile has
    };

    std::vector<Loose>::iterator nearest_like(const Item& item);

    std::vector<Loose> lying_;
    std::vector<Loose> taken_;
};

}  // namespace shadowlight
