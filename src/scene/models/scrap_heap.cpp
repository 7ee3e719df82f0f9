#include "scene/models/scrap_heap.hpp"

#include "scene/easing.hpp"
#include "scene/models/ironwork.hpp"
#include "scene/models/salvage.hpp"
#include "terrain/space.hpp"

namespace shadowlight::scene {
namespace {

constexpr float kHeapGravity = 4.9F;
constexpr terrain::Material kBaredCopper{{0.22F, 0.07F, 0.028F}, 0.9F, 0.03F, 0.8F};

void add_heaped_cog(const terrain::MeshBuilder& model) { add_cog(model.of(finish::kWorn), 0.1F, 0.012F, 9); }
void add_heaped_wheel(const terrain::MeshBuilder& model) {
    add_spoked_wheel(model.of(finish::kRedLead), 0.1F, 0.012F, 4);
}
void add_heaped_plate(const terrain::MeshBuilder& model) { model.of(finish::kGreen).box({}, {0.11F, 0.075F, 0.005F}); }
void add_heaped_coil(const terrain::MeshBuilder& model) { add_wire(model.grimy().scaled(0.9F)); }

void add_heaped_girder(const terrain::MeshBuilder& model) {
    model.of(finish::kRust).box({}, {0.17F, 0.028F, 0.005F});
    model.of(finish::kRust).box({0.0F, 0.028F, 0.02F}, {0.17F, 0.005F, 0.025F});
}

void add_heaped_tube(const terrain::MeshBuilder& model) {
    add_flanged_pipe(model.of(kBaredCopper), {{-0.14F, 0.0F, 0.0F}, {0.1F, 0.0F, 0.0F}, {0.1F, -0.07F, -0.04F}},
                     0.014F);
}

void add_heaped_armature(const terrain::MeshBuilder& model) {
    add_cylinder(model.of(kBaredCopper), {-0.06F, 0.0F, 0.0F}, {0.06F, 0.0F, 0.0F}, 0.05F, 8);
    add_cylinder(model.of(finish::kIron), {-0.025F, 0.0F, 0.0F}, {0.025F, 0.0F, 0.0F}, 0.06F, 8);
    model.of(finish::kWorn).rod({-0.12F, 0.0F, 0.0F}, {0.12F, 0.0F, 0.0F}, 0.01F, 4);
}

}  // namespace

void add_scrap_heap(const terrain::MeshBuilder& model, terrain::VisualRng rng, float seconds) {
    constexpr std::array kJunk{add_heaped_coil,   add_heaped_girder, add_heaped_tube,
                               add_heaped_cog,    add_heaped_plate,  add_heaped_armature,
                               add_heaped_girder, add_heaped_wheel,  add_heaped_plate};
    constexpr int kPieces = 32;
    const float standing = ramp(0.3F, 0.0F, seconds);
    const float left = ramp(kScrapHeapBurstSeconds, 0.6F * kScrapHeapBurstSeconds, seconds);
    const terrain::MeshBuilder slag = model.of({{0.026F, 0.017F, 0.012F}, 0.0F, 0.0F, 1.6F})
                                          .at(-0.02F * terrain::kUp)
                                          .scaled({1.0F, 0.01F + standing, 1.0F});
    slag.stone(0.19F * terrain::kUp, {0.24F, 0.3F, 0.24F}, rng);
    for (const float bearing : {0.0F, 72.0F, 144.0F, 216.0F, 288.0F})
        slag.turned(bearing).stone({0.0F, 0.09F, -0.24F}, {0.19F, rng.between(0.15F, 0.24F), 0.19F}, rng);
    for (int piece = 0; piece < kPieces; ++piece) {
        // A spiral from the top covers the heap evenly.
        const float out = std::sqrt((static_cast<float>(piece) + 0.3F) / kPieces);
        const float bearing = 137.5F * static_cast<float>(piece) + rng.spread(15.0F);
        const glm::vec3 home(0.0F, glm::mix(kScrapHeapHeight + 0.03F, 0.13F, out * out), -0.35F * out);
        const glm::vec3 velocity{0.0F, rng.between(0.4F, 1.5F), -rng.between(0.2F, 0.9F)};
        const float to_land =
            (velocity.y + std::sqrt(velocity.y * velocity.y + 2.0F * kHeapGravity * home.y)) / kHeapGravity;
        const float flown = std::min(seconds, to_land);
        const glm::vec3 lie = rng.spread({30.0F, 180.0F, 500.0F});
        kJunk[piece % kJunk.size()](model.turned(bearing)
                                        .at(home + flown * (velocity - 0.5F * kHeapGravity * flown * terrain::kUp))
                                        .tipped(40.0F + lie.x + lie.z * flown)
                                        .rolled(lie.y)
                                        .scaled(0.01F + left));
    }
}

}  // namespace shadowlight::scene
