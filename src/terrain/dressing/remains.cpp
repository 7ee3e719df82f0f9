// What lives here, and what is left of those who came.
#include "terrain/dressing/features.hpp"
#include "terrain/dressing/parts.hpp"
#include "terrain/mesh.hpp"

namespace shadowlight::terrain {

void add_bones(Site& site) {
    VisualRng& rng = site.rng();
    const MeshBuilder heap = site.model().at(site.floor_at(site.any_spot()) + 0.016F * kUp);
    for (int count = rng.int_between(2, 4); count > 0; --count) {
        const MeshBuilder bone = heap.at(rng.spread({0.1F, 0.005F, 0.1F}));
        add_long_bone(bone.turned(rng.spread(180.0F)), {0.0F, 0.0F, -0.09F}, {0.0F, 0.01F, 0.1F});
    }
    if (rng.chance(0.6F)) add_skull(heap.at(0.025F * kUp).turned(rng.spread(180.0F)).tipped(25.0F).rolled(20.0F));
}

void add_skeleton(Site& site) {
    const std::optional<float> wall = site.any_wall();
    if (!wall) return;
    // Sitting with its back to the wall.
    const glm::vec2 seat = plan_of(site.wall_at(*wall, 0.0F, 0.25F)) - 0.15F * toward_bearing(*wall);
    const MeshBuilder body = site.model().at(site.floor_at(seat) + 0.02F * kUp).turned(*wall + 180.0F).of(kBone);
    body.curve({{{0, 0.02F, 0}, 0.014F}, {{0, 0.17F, 0.07F}, 0.011F}, {{0.015F, 0.34F, 0.06F}, 0.008F}}, 4);
    body.ball({0.0F, 0.025F, -0.005F}, {0.062F, 0.032F, 0.035F}, 6);
    add_skull(body.at({0.035F, 0.375F, 0.03F}).rolled(24.0F).tipped(-14.0F));
    for (const float side : {-1.0F, 1.0F}) {
        for (int rib = 0; rib < 5; ++rib) {
            const float y = 0.29F - 0.027F * static_cast<float>(rib);
            const float width = side * (0.066F - 0.003F * static_cast<float>((rib - 3) * (rib - 3)));
            body.curve({{{0, y, 0.07F}, 0.005F},
                        {{width, y - 0.01F, 0.035F}, 0.006F},
                        {{0.25F * width, y - 0.035F, -0.025F}, 0.004F}},
                       3, 2);
        }
        const glm::vec3 shoulder(0.085F * side, 0.3F, 0.055F);
        const glm::vec3 elbow(0.12F * side, 0.15F, 0.04F);
        const glm::vec3 knee(0.1F * side, side > 0 ? 0.14F : 0.03F, -0.19F);
        add_long_bone(body, {0.0F, 0.305F, 0.03F}, shoulder);
        add_long_bone(body, shoulder, elbow);
        add_long_bone(body, elbow, {0.17F * side, 0.015F, -0.04F});
        add_long_bone(body, {0.045F * side, 0.025F, -0.01F}, knee);
        add_long_bone(body, knee, {0.12F * side, 0.012F, -0.36F});
    }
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
        const MeshBuilder growth = site.model().at(root).turned(*wall).scaled(rng.between(0.45F, 1.1F));
        const glm::vec3 top(rng.spread(0.015F), 0.055F, 0.045F);
        growth.of({{0.3F, 0.36F, 0.3F}, 0.2F, 0.06F, 0.2F})
            .tube({{{0, -0.01F, -0.02F}, 0.007F}, {{0, 0.01F, 0.03F}, 0.005F}, {top, 0.004F}}, 3);
        growth.at(top)
            .tipped(15.0F)
            .of({glm::mix(colour, glm::vec3(0.5F), 0.35F) * 0.22F, 0.2F, rng.between(0.4F, 1.2F), 0.8F})
            .lathe({{0.0F, 0.0F}, {0.028F, -0.005F}, {0.019F, 0.011F}, {0.0F, 0.018F}}, 7);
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
    VisualRng& rng = site.rng();
    const std::optional<float> wall = site.any_wall();
    if (!wall) return;
    const glm::vec2 spot = plan_of(site.wall_at(*wall, 0.0F, 0.12F)) - 0.12F * toward_bearing(*wall);
    const MeshBuilder shrine = site.model().at(site.floor_at(spot)).turned(*wall + 180.0F);
    shrine.of(site.rock()).stone({0.0F, 0.04F, 0.03F}, {0.2F, 0.07F, 0.2F}, rng);
    add_skull(shrine.at({0.0F, 0.135F, 0.03F}));
    for (const float x : {-0.13F, -0.08F, 0.09F, 0.14F}) {
        const float height = rng.between(0.1F, 0.18F);
        add_candle(shrine.at({x, 0.0F, rng.between(-0.08F, 0.0F)}), height, kFlame);
    }
    site.add(PointLight{shrine.to_world({0.0F, 0.27F, -0.1F}), 1.9F, 0.85F * glm::vec3(1.0F, 0.45F, 0.14F)});
}

}  // namespace shadowlight::terrain
