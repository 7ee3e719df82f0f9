#include "scene/models/switchgear.hpp"

#include "scene/models/ironwork.hpp"
#include "scene/models/salvage.hpp"
#include "terrain/architecture.hpp"
#include "terrain/mesh.hpp"

namespace shadowlight::scene {
namespace {

constexpr terrain::Material kPanelSlate{{0.016F, 0.017F, 0.018F}, 0.3F, 0.0F, 0.6F};
constexpr terrain::Material kArmouredCable{glm::vec3(0.014F), 0.6F, 0.0F, 0.4F};
constexpr float kIntoPlantRoof = terrain::kPlantRoof + 0.2F;
constexpr float kBladeGap = 0.05F;  // to each side

// Two clips, and the pale shape of what belongs between them.
void add_fuse_holder(const terrain::MeshBuilder& foot) {
    const terrain::MeshBuilder back = foot.at({0.0F, 0.5F * kFuseLength, 0.04F});
    back.of(finish::kChina).box({}, {0.058F, 0.15F, 0.008F});
    add_flat_plate(back.of(terrain::kPitch).at({0.0F, 0.0F, -0.01F}), {}, {0.03F, 0.08F});
    for (const float y : {0.01F, kFuseLength - 0.01F})
        for (const float x : {-0.028F, 0.028F}) foot.of(finish::kCopper).box({x, y, 0.005F}, {0.006F, 0.018F, 0.03F});
}

// A cage, round the place of a lamp.
void add_pilot_guard(const terrain::MeshBuilder& lamp) {
    const terrain::MeshBuilder iron = lamp.of(finish::kIron);
    add_cylinder(iron, -0.08F * terrain::kUp, -0.03F * terrain::kUp, 0.045F, 8);
    for (const float bearing : {45.0F, 135.0F}) iron.turned(bearing).tipped(90.0F).ring(0.048F, 0.004F, 8);
}

// The sign for live current: a bolt on a yellow triangle.
void add_danger_sign(const terrain::MeshBuilder& face) {
    using Triangle = std::array<glm::vec3, 3>;
    face.of(finish::kYellow).add_face(Triangle{{{0.09F, -0.06F, 0.0F}, {-0.09F, -0.06F, 0.0F}, {0.0F, 0.095F, 0.0F}}});
    for (const float roll : {0.0F, 180.0F})
        face.of(terrain::kPitch)
            .at({0.0F, -0.003F, -0.002F})
            .rolled(roll)
            .add_face(Triangle{{{0.022F, -0.008F, 0.0F}, {-0.004F, -0.008F, 0.0F}, {-0.012F, 0.052F, 0.0F}}});
}

void add_dynamo(const terrain::MeshBuilder& model) {
    const terrain::MeshBuilder axis = model.at({kFlywheelHub.x, kFlywheelHub.y, 0.0F});
    add_casting(model.of(finish::kGreen), {kFlywheelHub.x, 0.22F, 0.08F}, {0.33F, 0.12F, 0.33F}, 0.75F);
    for (const float z : {-0.24F, 0.1F})
        add_cylinder(axis.of(finish::kGreen), {0.0F, 0.0F, z}, {0.0F, 0.0F, z + 0.12F}, 0.31F, 15);
    axis.of(finish::kGreen)
        .tipped(90.0F)
        .lathe({{0.27F, 0.22F}, {0.22F, 0.36F}, {0.09F, 0.42F}, {0.08F, 0.47F}, {0.0F, 0.47F}}, 12);
    axis.of(terrain::kPitch).tube({{{0.0F, 0.0F, -0.13F}, 0.23F}, {{0.0F, 0.0F, 0.11F}, 0.23F}}, 8);
    for (int coil = -5; coil <= 5; ++coil)
        axis.of(finish::kCopper)
            .rolled(26.0F * static_cast<float>(coil))
            .tube({{{0.0F, 0.24F, -0.13F}, 0.045F}, {{0.0F, 0.24F, 0.11F}, 0.045F}}, 6);
    axis.of(finish::kWorn).rod({0.0F, 0.0F, -0.43F}, {}, 0.04F, 8);
}

void add_generator_controls(const terrain::MeshBuilder& model) {
    const terrain::MeshBuilder iron = model.of(finish::kIron);
    add_casting(model.of(finish::kRedLead), {0.38F, 0.5F, -0.22F}, {0.1F, 0.4F, 0.165F});
    add_fuse_holder(model.at(kGeneratorFuse));
    add_danger_sign(model.at({0.38F, 0.33F, -0.388F}).scaled(0.85F));
    add_louvres(model.of(finish::kRedLead).at({0.48F, 0.5F, -0.22F}).turned(90.0F), {}, {0.1F, 0.2F}, 8);
    add_casting(model.of(kPanelSlate), {0.0F, 1.08F, -0.27F}, {0.34F, 0.125F, 0.03F});
    iron.box({0.0F, 0.955F, -0.27F}, {0.36F, 0.012F, 0.04F});
    for (const float x : {-0.3F, 0.3F}) iron.box({x, 0.82F, -0.22F}, {0.018F, 0.3F, 0.02F});
    for (const glm::vec3 dial : kGeneratorDials) add_dial_face(model.at(dial), kPanelDialRadius);
    add_pilot_guard(model.at(kGeneratorPilot));
}

}  // namespace

void add_switch_cabinet(const terrain::MeshBuilder& model) {
    const terrain::MeshBuilder painted = model.of(finish::kGreen);
    add_casting(model.of(finish::kIron), 0.02F * terrain::kUp, {0.38F, 0.03F, 0.3F});
    add_casting(painted, 0.21F * terrain::kUp, {0.32F, 0.17F, 0.21F});
    add_casting(painted, {0.0F, 0.66F, 0.04F}, {0.3F, 0.29F, 0.11F});
    model.of(kPanelSlate).box({0.0F, 0.66F, -0.07F}, {0.27F, 0.26F, 0.01F});
    for (const float bearing : {0.0F, 180.0F}) {
        const terrain::MeshBuilder door = painted.turned(bearing).at({0.0F, 0.0F, -0.212F});
        add_warning_stripes(door, {0.0F, 0.32F}, {0.29F, 0.025F});
        add_louvres(door, {-0.13F, 0.17F}, {0.11F, 0.08F}, 5);
        add_danger_sign(door.at({0.14F, 0.16F, 0.0F}));
    }
    add_danger_sign(model.at({0.0F, 0.68F, 0.152F}).turned(180.0F).scaled(1.5F));
    for (const float x : {-kBladeGap, kBladeGap}) {
        for (const float y : {0.0F, kSwitchBladeLength - 0.04F}) {
            const terrain::MeshBuilder jaw = model.at(kSwitchHinge + glm::vec3(x, y, 0.0F));
            add_cylinder(jaw.of(finish::kChina), {0.0F, 0.0F, 0.04F}, {0.0F, 0.0F, 0.018F}, 0.03F, 8);
            jaw.of(finish::kCopper).box({}, {0.012F, 0.016F, 0.022F});
        }
        model.of(finish::kIron)
            .tube({{{0.2F + 0.6F * x, 0.9F, 0.1F}, 0.018F}, {{0.2F + 0.6F * x, kIntoPlantRoof, 0.1F}, 0.018F}}, 6);
    }
    add_fuse_holder(model.at(kSwitchFuse));
    add_dial_face(model.at(kSwitchDial), kPanelDialRadius);
    add_pilot_guard(model.at(kSwitchPilot));
}

void add_switch_lever(const terrain::MeshBuilder& model) {
    for (const float x : {-kBladeGap, kBladeGap})
        model.of(finish::kCopper)
            .box({x, 0.5F * kSwitchBladeLength, -0.008F}, {0.005F, 0.5F * kSwitchBladeLength, 0.016F});
    const terrain::MeshBuilder yoke = model.at({0.0F, kSwitchBladeLength, -0.008F});
    yoke.of(kPanelSlate).box({}, {0.07F, 0.012F, 0.018F});
    yoke.of({{0.17F, 0.016F, 0.01F}, 0.5F, 0.0F, 0.5F})
        .lathe({{0.012F, 0.0F}, {0.014F, 0.04F}, {0.024F, 0.09F}, {0.02F, 0.115F}, {0.0F, 0.122F}}, 8);
}

void add_generator_body(const terrain::MeshBuilder& model) {
    add_casting(model.of(finish::kIron), 0.05F * terrain::kUp, {0.49F, 0.06F, 0.49F});
    for (const float bearing : {0.0F, 90.0F, 180.0F, 270.0F})
        add_warning_stripes(model.turned(bearing).at({0.0F, 0.0F, -0.492F}), {0.0F, 0.055F}, {0.46F, 0.03F});
    add_dynamo(model);
    add_generator_controls(model);
    add_flanged_pipe(model.of(finish::kRust), {{0.08F, 1.0F, 0.3F}, {0.34F, 1.0F, 0.3F}, {0.34F, kIntoPlantRoof, 0.3F}},
                     0.06F);
    add_cylinder(model.of(finish::kIron), {0.34F, 1.2F, 0.3F}, {0.34F, 1.6F, 0.3F}, 0.11F);
    add_cylinder(model.of(finish::kCream), {0.35F, 0.1F, 0.25F}, {0.35F, 0.7F, 0.25F}, 0.115F);
    for (const float x : {0.34F, 0.42F})
        model.of(kArmouredCable)
            .curve({{{x, 0.88F, -0.16F}, 0.018F},
                    {{x + 0.03F, 1.2F, -0.08F}, 0.018F},
                    {{x - 0.08F, 1.8F, -0.1F}, 0.018F},
                    {{x, kIntoPlantRoof, -0.1F}, 0.018F}},
                   5);
}

void add_generator_engine(const terrain::MeshBuilder& model) {
    const terrain::MeshBuilder block = model.at({kFlywheelHub.x, 0.0F, 0.14F});
    add_casting(block.of(finish::kGreen), 0.83F * terrain::kUp, {0.19F, 0.1F, 0.29F}, 0.9F);
    for (const float z : {-0.14F, 0.14F}) {
        std::vector<glm::vec2> fins(9);
        for (std::size_t step = 0; step < fins.size(); ++step)
            fins[step] = {step % 2 == 0 ? 0.095F : 0.13F, 0.92F + 0.026F * static_cast<float>(step)};
        block.of(finish::kIron).at({0.0F, 0.0F, z}).lathe(fins, 9);
        add_casting(block.of(finish::kRedLead), {0.0F, 1.16F, z}, {0.12F, 0.04F, 0.11F}, 0.85F);
        block.of(finish::kCopper)
            .curve({{{-0.1F, 1.16F, z}, 0.009F}, {{-0.2F, 1.1F, z}, 0.009F}, {{-0.18F, 0.85F, 0.3F * z}, 0.009F}}, 4);
    }
}

void add_generator_flywheel(const terrain::MeshBuilder& model) {
    constexpr float kRadius = 0.38F;
    constexpr float kInside = 0.31F;
    constexpr float kHalfWidth = 0.04F;
    const terrain::MeshBuilder rim = model.tipped(90.0F);
    rim.of(finish::kWorn)
        .lathe({{kInside, -kHalfWidth},
                {kRadius, -kHalfWidth},
                {kRadius, -kHalfWidth},
                {kRadius, kHalfWidth},
                {kRadius, kHalfWidth},
                {kInside, kHalfWidth},
                {kInside, kHalfWidth},
                {kInside, -kHalfWidth}},
               27);
    add_cylinder(model.of(finish::kBronze), {0.0F, 0.0F, -0.055F}, {0.0F, 0.0F, 0.05F}, 0.075F);
    for (int spoke = 0; spoke < 6; ++spoke)
        model.of(finish::kRedLead)
            .rolled(60.0F * static_cast<float>(spoke))
            .curve({{{}, 0.034F}, {{0.035F, 0.17F, 0.0F}, 0.026F}, {{0.0F, kInside + 0.02F, 0.0F}, 0.022F}}, 6, 2);
}

}  // namespace shadowlight::scene
