#include "scene/models/door.hpp"

#include "scene/models/treasure.hpp"
#include "terrain/dressing/parts.hpp"
#include "terrain/mesh.hpp"
#include "terrain/space.hpp"

namespace shadowlight::scene {
namespace {

constexpr float kDoorwayHalfWidth = 0.35F;
constexpr float kWallHalfWidth = 0.98F;
constexpr float kWallHalfDepth = 0.12F;
constexpr float kWallTop = 2.5F;
constexpr float kLintelHeight = 0.2F;
constexpr float kSlabFace = -0.045F;
constexpr terrain::Material kDoorIron{{0.024F, 0.021F, 0.02F}, 0.45F, 0.0F, 1.6F, terrain::Surface::Roof};

// With a chamfer's worth of gap round it, behind which is mortar.
void add_ashlar_block(const terrain::MeshBuilder& model, glm::vec2 low, glm::vec2 high, float proud,
                      terrain::VisualRng& rng) {
    terrain::Material stone = terrain::kAshlar;
    stone.colour *= rng.between(0.5F, 0.95F);
    model.of(stone).box({0.5F * (low + high), 0.0F},
                        {0.5F * (high - low) - 0.005F, kWallHalfDepth + proud + rng.spread(0.008F)});
}

terrain::Material rune_light(float glow) { return {0.006F + 0.1F * glow * kAmuletLight, 0.2F, 4.5F * glow, 0.6F}; }

void add_rune(const terrain::MeshBuilder& model, terrain::VisualRng& rng) {
    const auto stroke = [&](glm::vec2 from, glm::vec2 to) { model.beam({from, 0.0F}, {to, 0.0F}, {0.0035F, 0.002F}); };
    stroke({0.0F, -0.045F}, {0.0F, 0.045F});
    for (const float y : {-0.012F, 0.025F})
        stroke({0.0F, y}, {rng.chance(0.5F) ? 0.028F : -0.028F, y + (rng.chance(0.5F) ? 0.022F : -0.028F)});
}

}  // namespace

void add_door_wall(const terrain::MeshBuilder& model) {
    constexpr int kCourses = 5;
    constexpr float kCourse = kDoorwayHeight / kCourses;
    constexpr float kAbove = kDoorwayHeight + kLintelHeight;
    const terrain::MeshBuilder mortar = model.of({glm::vec3(0.015F), 0.0F, 0.0F, 1.0F});
    terrain::VisualRng rng(7);
    for (const float side : {-1.0F, 1.0F}) {
        const terrain::MeshBuilder half = model.scaled({side, 1.0F, 1.0F});
        mortar.box({0.5F * side * (kWallHalfWidth + kDoorwayHalfWidth + 0.02F), 0.55F, 0.0F},
                   {0.5F * (kWallHalfWidth - kDoorwayHalfWidth - 0.02F), 0.7F, 0.09F});
        for (int course = 0; course < kCourses; ++course) {
            const float low = course == 0 ? -0.1F : kCourse * static_cast<float>(course);
            const float high = kCourse * static_cast<float>(course + 1);
            const float joint = course % 2 == 0 ? 0.56F : 0.48F;
            add_ashlar_block(half, {kDoorwayHalfWidth, low}, {joint, high}, 0.02F, rng);
            add_ashlar_block(half, {joint, low}, {kWallHalfWidth, high}, -0.01F, rng);
        }
        add_ashlar_block(half, {0.52F, kDoorwayHeight}, {kWallHalfWidth, kAbove}, -0.01F, rng);
        add_ashlar_block(half, {0.25F, kAbove}, {kWallHalfWidth, kAbove + kCourse}, -0.01F, rng);
        add_ashlar_block(half, {0.0F, kAbove + kCourse}, {kWallHalfWidth, kWallTop}, -0.01F, rng);
        terrain::add_skull(
            model.turned(90.0F + 90.0F * side).at({0.0F, kDoorwayHeight + 0.11F, -0.15F}).tipped(-14.0F).scaled(1.5F));
    }
    mortar.box(0.5F * (kDoorwayHeight + 0.02F + kWallTop) * terrain::kUp,
               {kWallHalfWidth, 0.5F * (kWallTop - kDoorwayHeight - 0.02F), 0.09F});
    add_ashlar_block(model, {-0.52F, kDoorwayHeight}, {0.52F, kAbove}, 0.02F, rng);
    add_ashlar_block(model, {-0.25F, kAbove}, {0.25F, kAbove + kCourse}, -0.01F, rng);
    add_ashlar_block(model, {-0.4F, -0.1F}, {0.4F, 0.04F}, 0.06F, rng);
}

void add_door_runes(const terrain::MeshBuilder& model, float glow) {
    const terrain::MeshBuilder face = model.at({0.0F, 0.0F, -kWallHalfDepth - 0.029F}).of(rune_light(glow));
    terrain::VisualRng rng(11);
    for (const float side : {-1.0F, 1.0F}) {
        for (const float y : {0.35F, 0.58F, 0.81F, 1.04F}) add_rune(face.at({0.41F * side, y, 0.0F}), rng);
        for (const float x : {0.16F, 0.28F, 0.41F}) add_rune(face.at({x * side, kDoorwayHeight + 0.1F, 0.0F}), rng);
    }
}

void add_door_slab(const terrain::MeshBuilder& model) {
    constexpr float kTop = kDoorwayHeight + 0.04F;
    terrain::VisualRng rng(3);
    model.of(terrain::kPitch).box(0.5F * kTop * terrain::kUp, {kDoorwayHalfWidth + 0.04F, 0.5F * kTop, 0.025F});
    for (const float x : {-0.3F, -0.15F, 0.0F, 0.15F, 0.3F}) {
        terrain::Material oak = terrain::weathered_timber(rng);
        oak.colour *= rng.between(0.28F, 0.45F);
        oak.roughness = 1.4F;
        model.of(oak).beam({x, 0.0F, 0.0F}, {x, kTop, 0.0F}, {0.072F, -kSlabFace + rng.spread(0.004F)});
    }
    const terrain::MeshBuilder iron = model.of(kDoorIron);
    for (const float y : {0.1F, 0.4F, 1.0F}) {
        iron.box(y * terrain::kUp, {kDoorwayHalfWidth + 0.02F, 0.04F, 0.058F});
        for (const float x : {-0.3F, -0.15F, 0.0F, 0.15F, 0.3F})
            model.grimy().of(terrain::kSteel).tube({{{x, y, -0.057F}, 0.015F}, {{x, y, -0.075F}, 0.0F}}, 5);
    }
}

void add_door_socket(const terrain::MeshBuilder& model, float glow) {
    // The lathe's y points out of the door.
    const terrain::MeshBuilder boss = model.at({0.0F, kDoorSocket.y, kSlabFace}).tipped(-90.0F);
    boss.of(kDoorIron).lathe({{0.2F, 0.0F}, {0.19F, 0.02F}, {0.19F, 0.02F}, {0.0F, 0.02F}}, 16);
    boss.grimy().of(terrain::kBrass).at(0.022F * terrain::kUp).ring(0.165F, 0.011F, 16);
    boss.of(terrain::kPitch).lathe({{kAmuletRadius, 0.024F}, {0.0F, 0.024F}}, 12);

    // The amulet's own outline.
    const terrain::MeshBuilder outline = boss.at(0.024F * terrain::kUp).of(rune_light(glow));
    outline.ring(kAmuletRadius + 0.004F, 0.005F, 12);
    for (int ray = 0; ray < kAmuletRays; ++ray)
        outline.turned(360.0F / kAmuletRays * static_cast<float>(ray))
            .tube({{{0.0F, 0.0F, kAmuletRadius}, 0.009F}, {{0.0F, 0.0F, 2.0F * kAmuletRadius}, 0.0F}}, 3);
}

void add_door_seal(const terrain::MeshBuilder& model) {
    const terrain::MeshBuilder gouges =
        model.at({0.0F, 0.0F, kSlabFace - 0.004F}).of({0.9F * terrain::kTimber.colour, 0.0F, 0.0F, 1.0F});
    terrain::VisualRng rng(5);
    for (const glm::vec3 hand :
         {glm::vec3(-0.2F, 0.8F, 0.0F), glm::vec3(0.17F, 0.76F, 0.0F), glm::vec3(0.05F, 0.27F, 0.0F)}) {
        for (const float x : {-0.033F, -0.011F, 0.011F, 0.033F}) {
            const glm::vec3 middle = hand + glm::vec3(x, rng.spread(0.015F), 0.0F);
            const glm::vec3 half_stroke(0.12F * hand.x + 0.2F * x, 0.12F, 0.0F);
            gouges.tube({{middle + half_stroke, 0.0F}, {middle, 0.004F}, {middle - half_stroke, 0.0F}}, 3);
        }
    }
    const terrain::MeshBuilder iron = model.of(kDoorIron);
    for (const float side : {-1.0F, 1.0F})
        iron.beam({0.37F * side, 0.42F, -0.05F}, {-0.37F * side, 0.98F, -0.05F}, {0.028F, 0.014F + 0.002F * side});
    model.grimy().of(terrain::kSteel).tube({{{0.0F, 0.7F, -0.064F}, 0.03F}, {{0.0F, 0.7F, -0.09F}, 0.0F}}, 6);
}

}  // namespace shadowlight::scene
