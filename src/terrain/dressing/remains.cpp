// What lives here, and what is left of those who came.
#include "terrain/dressing/features.hpp"
#include "terrain/mesh.hpp"

namespace shadowlight::terrain {

void add_bones(Site& site) {
    const Frame heap = Frame().at(site.floor_at(site.any_spot()));
    site.place("cave/bones", heap.turned(site.rng().spread(180.0F)));
}

void add_skeleton(Site& site) {
    const std::optional<float> wall = site.any_wall();
    if (!wall) return;
    // Sitting with its back to the wall.
    const glm::vec2 seat = plan_of(site.wall_at(*wall, 0.0F, 0.25F)) - 0.15F * toward_bearing(*wall);
    site.place("cave/skeleton", Frame().at(site.floor_at(seat)).turned(*wall + 180.0F));
}

void add_fungus(Site& site) {
    VisualRng& rng = site.rng();
    const std::optional<float> wall = site.any_wall();
    if (!wall) return;
    const glm::vec3 colour(0.12F, 0.62F, 0.45F);
    const float sideways = rng.spread(0.25F);
    for (int count = rng.int_between(5, 8); count > 0; --count) {
        const float height = rng.between(0.04F, 0.3F);
        const glm::vec3 root = site.wall_at(*wall, sideways + rng.spread(0.17F), height);
        const Frame growth = Frame().at(root).turned(*wall + 180.0F + rng.spread(25.0F));
        site.place("cave/fungus", growth.scaled(rng.between(0.45F, 1.1F)), glm::vec3(1.1F - height));
    }
    site.add(PointLight{site.wall_at(*wall, sideways, 0.26F) - at_height(0.17F * toward_bearing(*wall), 0.0F), 1.3F,
                        0.34F * colour});
}

void add_roots(Site& site) {
    VisualRng& rng = site.rng();
    const glm::vec2 tangle = site.any_spot();
    for (int count = rng.int_between(3, 6); count > 0; --count) {
        const glm::vec2 spot = tangle + plan_of(rng.spread(glm::vec3(0.14F)));
        const std::optional<glm::vec3> roof = site.roof_at(spot);
        if (!roof) continue;
        const float lowest = site.room_at(spot) > 0.08F ? 0.45F : kLowestHanging;
        const float length = (roof->y - lowest) * rng.between(0.45F, 1.0F);
        const float girth = rng.between(0.012F, 0.03F);
        std::vector<Joint> joints;
        for (const float along : {-0.1F, 0.2F, 0.45F, 0.72F, 1.0F}) {
            const glm::vec3 kink = rng.spread({0.04F, 0.0F, 0.04F});
            joints.push_back({*roof - length * along * kUp + kink, girth * (1.08F - along)});
        }
        site.model().of({{0.11F, 0.08F, 0.05F}, 0.05F, 0.0F, 1.0F, Surface::Wood}).curve(joints, 4, 2);
    }
}

void add_candles(Site& site) {
    const std::optional<float> wall = site.any_wall();
    if (!wall) return;
    const glm::vec2 spot = plan_of(site.wall_at(*wall, 0.0F, 0.12F)) - 0.12F * toward_bearing(*wall);
    site.place("cave/candles", Frame().at(site.floor_at(spot)).turned(*wall + 180.0F));
}

}  // namespace shadowlight::terrain
