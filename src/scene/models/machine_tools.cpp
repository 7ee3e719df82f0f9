// The machines that cut, stamp and weave.
#include <algorithm>

#include "scene/models/ironwork.hpp"
#include "scene/models/machines.hpp"
#include "scene/models/weathering.hpp"
#include "terrain/mesh.hpp"
#include "terrain/space.hpp"

namespace shadowlight::scene {
namespace {

constexpr terrain::Material kBedConcrete{{0.024F, 0.022F, 0.019F}, 0.0F, 0.0F, 1.0F};
constexpr terrain::Material kWarpThread{{0.14F, 0.13F, 0.1F}, 0.0F, 0.0F, 0.3F};
constexpr float kSpindleHeight = 0.52F;
constexpr float kBenchTop = 0.42F;

void add_headstock(const terrain::MeshBuilder& painted) {
    add_casting(painted, {-0.27F, 0.16F, 0.0F}, {0.17F, 0.12F, 0.26F}, 0.88F);
    add_casting(painted, {-0.28F, 0.48F, 0.0F}, {0.15F, 0.17F, 0.2F}, 0.9F);
    add_cog(painted.of(finish::kIron).at({-0.45F, 0.46F, 0.04F}).turned(90.0F), 0.15F, 0.015F, 12);
    for (const float bearing : {0.0F, 180.0F})
        add_louvres(painted.at({-0.27F, 0.15F, 0.0F}).turned(bearing).at({0.0F, 0.0F, -0.25F}), {}, {0.1F, 0.06F}, 4);
    const terrain::MeshBuilder front = painted.at({-0.28F, 0.5F, -0.193F});
    add_flat_plate(front.of(finish::kBronze), {0.0F, 0.06F}, {0.07F, 0.028F});
    for (const float x : {-0.06F, 0.05F}) {
        const glm::vec3 knob(1.6F * x, 0.02F, -0.08F);
        front.of(finish::kWorn).rod({x, -0.06F, 0.0F}, knob, 0.007F, 4);
        front.of(finish::kRedLead).ball(knob, glm::vec3(0.017F), 5);
    }
}

void add_tailstock(const terrain::MeshBuilder& painted) {
    add_casting(painted, {0.31F, 0.16F, 0.0F}, {0.12F, 0.12F, 0.24F}, 0.82F);
    add_casting(painted, {0.33F, 0.44F, 0.0F}, {0.08F, 0.06F, 0.11F}, 0.7F);
    add_cylinder(painted, {0.25F, kSpindleHeight, 0.0F}, {0.42F, kSpindleHeight, 0.0F}, 0.048F, 8);
    add_spoked_wheel(painted.of(finish::kWorn).at({0.445F, kSpindleHeight, 0.0F}).turned(90.0F), 0.075F, 0.009F, 3);
}

void add_lathe_carriage(const terrain::MeshBuilder& painted) {
    add_casting(painted, {0.0F, 0.4F, -0.02F}, {0.09F, 0.022F, 0.19F});
    add_casting(painted, {0.0F, 0.34F, -0.19F}, {0.1F, 0.06F, 0.03F});
    add_casting(painted.of(finish::kWorn), {0.0F, 0.47F, -0.1F}, {0.035F, 0.05F, 0.04F});
    add_spoked_wheel(painted.of(finish::kWorn).at({-0.03F, 0.35F, -0.25F}), 0.07F, 0.009F, 3);
}

void add_engine_lathe(const terrain::MeshBuilder& model, const MachineSection& section, terrain::VisualRng& rng) {
    const terrain::MeshBuilder painted = model.of(section.paint);
    const terrain::MeshBuilder steel = model.of(finish::kWorn);
    add_machine_bed(model, section);
    add_run(model.of(finish::kIron), section.from(0.05F), section.to(0.05F), {0.265F, 0.0F}, {0.014F, 0.3F});
    add_run(painted, section.from(), section.to(), {0.32F, 0.0F}, {0.045F, 0.13F});
    for (const float z : {-0.1F, 0.1F}) add_run(steel, section.from(0.3F), section.to(), {0.372F, z}, {0.009F, 0.022F});
    steel.rod({section.from(0.3F), 0.325F, -0.15F}, {section.to(), 0.325F, -0.15F}, 0.011F, 5);
    model.of(finish::kRust)
        .rod({section.from(0.4F), kSpindleHeight, 0.0F}, {section.to(0.2F), kSpindleHeight, 0.0F}, 0.03F, 8);
    if (section.is_first) add_headstock(painted);
    if (section.is_last) add_tailstock(painted);
    if (section.is_last)
        add_lathe_carriage(painted.at({section.is_first ? 0.12F : rng.between(-0.35F, 0.05F), 0.0F, 0.0F}));
    if (!section.is_first && !section.is_last) add_casting(painted, 0.16F * terrain::kUp, {0.1F, 0.12F, 0.24F}, 0.82F);
}

void add_lathe_chuck(const terrain::MeshBuilder& model) {
    add_cylinder(model.of(finish::kWorn), {0.0F, 0.0F, -0.035F}, {0.0F, 0.0F, 0.04F}, 0.11F, 12);
    for (const float roll : {0.0F, 120.0F, 240.0F})
        model.of(finish::kIron).rolled(roll).box({0.0F, 0.08F, -0.035F}, {0.017F, 0.045F, 0.03F});
}

// Somebody was laid out here, and covered.
void add_sheeted_body(const terrain::MeshBuilder& top) {
    const terrain::MeshBuilder sheet = top.of(finish::kCanvas);
    sheet.scaled({1.0F, 0.72F, 1.0F})
        .curve({{{-0.27F, 0.0F, 0.0F}, 0.05F},
                {{-0.2F, 0.01F, 0.0F}, 0.14F},
                {{-0.02F, 0.0F, 0.0F}, 0.12F},
                {{0.08F, 0.0F, 0.0F}, 0.125F},
                {{0.33F, 0.0F, 0.0F}, 0.075F}},
               8, 2);
    sheet.ball({-0.32F, 0.03F, 0.0F}, {0.075F, 0.075F, 0.065F});
    sheet.ball({}, {0.43F, 0.03F, 0.22F}, 9);
    for (const float z : {-0.04F, 0.045F}) sheet.ball({0.36F, 0.03F, z}, {0.035F, 0.085F, 0.036F}, 6);
    top.of(finish::kBlood).ball({-0.14F, 0.07F, -0.03F}, {0.075F, 0.036F, 0.07F}, 7);
    top.of(finish::kBlueGrey).rod({-0.2F, 0.03F, -0.12F}, {-0.15F, 0.025F, -0.33F}, 0.028F);
    add_dead_arm(top.at({-0.15F, 0.03F, -0.34F}).tipped(-172.0F));
}

void add_bench_clutter(const terrain::MeshBuilder& top, terrain::VisualRng& rng) {
    const terrain::MeshBuilder vice = top.at({rng.spread(0.25F), 0.0F, -0.27F}).of(finish::kBlueGrey);
    add_casting(vice, {0.0F, 0.03F, 0.03F}, {0.035F, 0.03F, 0.09F});
    for (const float z : {-0.05F, 0.01F}) add_casting(vice, {0.0F, 0.075F, z}, {0.055F, 0.03F, 0.018F});
    vice.of(finish::kWorn).rod({0.02F, 0.07F, -0.09F}, {-0.03F, -0.08F, -0.09F}, 0.006F, 4);
    const terrain::MeshBuilder chest = top.at({rng.spread(0.24F), 0.0F, 0.17F}).turned(rng.spread(20.0F));
    add_casting(chest.of(finish::kRedLead), 0.055F * terrain::kUp, {0.13F, 0.055F, 0.06F});
    chest.of(finish::kWorn).at(0.11F * terrain::kUp).tipped(90.0F).ring(0.035F, 0.005F, 6);
    add_cog(top.of(finish::kWorn).at({rng.spread(0.3F), 0.012F, -0.04F}).tipped(90.0F), 0.07F, 0.012F, 8);
}

void add_work_bench(const terrain::MeshBuilder& model, const MachineSection& section, terrain::VisualRng& rng) {
    const terrain::MeshBuilder iron = model.of(section.paint);
    add_machine_bed(model, section);
    for (const float z : {-0.22F, 0.0F, 0.22F})
        add_run(model.of(finish::kOldDeal), section.from(0.04F), section.to(0.04F), {kBenchTop - 0.022F, z},
                {0.022F, 0.106F});
    add_run(iron, section.from(), section.to(), {0.11F, 0.0F}, {0.008F, 0.27F});
    for (const float x : {-0.39F, 0.39F})
        for (const float z : {-0.28F, 0.28F}) iron.box({x, 0.19F, z}, {0.022F, 0.19F, 0.022F});
    const terrain::MeshBuilder drawers = iron.at({rng.chance(0.5F) ? 0.2F : -0.2F, 0.25F, 0.0F});
    drawers.box({}, {0.16F, 0.125F, 0.27F});
    for (const float y : {-0.08F, 0.0F, 0.08F}) {
        const float out = rng.chance(0.3F) ? 0.07F : 0.0F;
        drawers.box({0.0F, y, -out}, {0.14F, 0.034F, 0.28F});
        drawers.of(finish::kWorn).box({0.0F, y, -out}, {0.035F, 0.005F, 0.292F});
    }
    if (rng.chance(0.25F))
        add_sheeted_body(model.at(kBenchTop * terrain::kUp));
    else
        add_bench_clutter(model.at(kBenchTop * terrain::kUp), rng);
}

void add_loom_frame(const terrain::MeshBuilder& painted) {
    for (const float side : {-1.0F, 1.0F}) {
        painted.beam({0.0F, 0.0F, 0.37F * side}, {0.0F, 0.45F, 0.3F * side}, {0.024F, 0.03F});
        painted.beam({0.0F, 0.42F, 0.2F * side}, {0.0F, 0.72F, 0.03F * side}, {0.02F, 0.022F});
        painted.beam({0.0F, 0.08F, 0.34F * side}, {0.0F, 0.4F, -0.28F * side}, {0.012F + 0.002F * side, 0.018F});
    }
    painted.box(0.42F * terrain::kUp, {0.026F, 0.03F, 0.35F});
}

// It hangs in tatters from the x axis.
void add_rotted_cloth(const terrain::MeshBuilder& model, float from, float to, terrain::VisualRng& rng) {
    constexpr int kTatters = 9;
    const float width = (to - from) / kTatters;
    for (int tatter = 0; tatter < kTatters; ++tatter) {
        const float x = from + width * static_cast<float>(tatter);
        const float length = rng.between(0.1F, 0.38F);
        const glm::vec3 tip = glm::vec3(x + 0.5F * width, -length, -0.03F) + rng.spread({0.4F * width, 0.0F, 0.02F});
        std::array<glm::vec3, 5> corners{{{x + width, 0.0F, 0.0F},
                                          {x + width, -0.3F * length, -0.01F},
                                          tip,
                                          {x, -0.55F * length, -0.015F},
                                          {x, 0.0F, 0.0F}}};
        model.of(finish::kCanvas).add_face(corners);
        std::ranges::reverse(corners);
        model.of(finish::kCanvas).add_face(corners);
    }
}

void add_power_loom(const terrain::MeshBuilder& model, const MachineSection& section, terrain::VisualRng& rng) {
    constexpr int kThreads = 22;
    const terrain::MeshBuilder painted = model.of(section.paint);
    const float from = section.from(0.11F);
    const float to = section.to(0.11F);
    add_machine_bed(model, section);
    if (section.is_first) add_loom_frame(painted.at({from, 0.0F, 0.0F}));
    add_loom_frame(painted.at({section.is_last ? to : 0.47F, 0.0F, 0.0F}));
    add_run(painted, from, to, {0.72F, 0.0F}, {0.02F, 0.035F});
    add_run(model.of(terrain::kTimber), from, to, {0.55F, 0.0F}, {0.012F, 0.012F});
    model.of(finish::kCanvas).tube({{{from, 0.3F, 0.28F}, 0.12F}, {{to, 0.3F, 0.28F}, 0.12F}}, 9);
    model.of(finish::kWorn).tube({{{from, 0.45F, -0.3F}, 0.03F}, {{to, 0.45F, -0.3F}, 0.03F}}, 7);
    for (int thread = 0; thread < kThreads; ++thread) {
        const float x = glm::mix(from, to, (static_cast<float>(thread) + 0.5F) / kThreads);
        const glm::vec3 end = rng.chance(0.2F) ? glm::vec3(x, 0.15F, -0.04F) : glm::vec3(x, 0.48F, -0.3F);
        model.of(kWarpThread).tube({{{x, 0.42F, 0.28F}, 0.005F}, {{x, 0.57F, 0.0F}, 0.005F}, {end, 0.005F}}, 3);
    }
    add_rotted_cloth(model.at({0.0F, 0.46F, -0.33F}), from, to, rng);
}

void add_drive_pulley(const terrain::MeshBuilder& model) { add_spoked_wheel(model.of(finish::kIron), 0.21F, 0.02F, 5); }

void add_punch_press(const terrain::MeshBuilder& model, const MachineSection& section, terrain::VisualRng& rng) {
    const terrain::MeshBuilder painted = model.of(section.paint);
    add_machine_bed(model, section);
    add_casting(painted, 0.15F * terrain::kUp, {0.34F, 0.11F, 0.3F}, 0.9F);
    add_warning_stripes(model.at({0.0F, 0.19F, -0.281F}).tipped(8.6F), {}, {0.26F, 0.025F});
    add_casting(model.of(finish::kWorn), 0.275F * terrain::kUp, {0.17F, 0.02F, 0.2F});
    add_spill(model.of(rng.chance(0.4F) ? finish::kBlood : finish::kOil).at({0.0F, 0.298F, -0.03F}), 0.15F, rng);
    add_casting(painted, 0.66F * terrain::kUp, {0.31F, 0.09F, 0.185F});
    for (const float side : {-1.0F, 1.0F}) {
        add_casting(painted, {0.24F * side, 0.41F, 0.0F}, {0.065F, 0.17F, 0.17F}, 0.9F);
        add_rivet_heads(painted.turned(90.0F + 90.0F * side).at({0.0F, 0.0F, -0.185F}), {-0.3F, 0.6F}, {0.3F, 0.6F}, 7);
    }
    add_flat_plate(model.of(finish::kBronze).at({0.0F, 0.675F, -0.187F}), {}, {0.1F, 0.028F});
    add_cog(model.of(finish::kIron).at({0.375F, 0.5F, 0.0F}).turned(90.0F), 0.26F, 0.03F, 14);
    model.of(finish::kWorn).rod({-0.33F, 0.3F, -0.15F}, {-0.4F, 0.6F, -0.3F}, 0.01F, 5);
    model.of(finish::kRedLead).ball({-0.4F, 0.6F, -0.3F}, glm::vec3(0.025F), 6);
}

void add_press_ram(const terrain::MeshBuilder& model) {
    add_casting(model.of(finish::kIron), 0.04F * terrain::kUp, {0.16F, 0.04F, 0.15F});
    model.of(finish::kWorn).tube({{0.07F * terrain::kUp, 0.06F}, {0.26F * terrain::kUp, 0.06F}}, 8);
}

void add_pillar_drill(const terrain::MeshBuilder& model, const MachineSection& section, terrain::VisualRng& rng) {
    const terrain::MeshBuilder painted = model.of(section.paint);
    add_machine_bed(model, section);
    add_casting(painted, {0.0F, 0.075F, 0.0F}, {0.27F, 0.035F, 0.34F}, 0.92F);
    painted.at({0.0F, 0.0F, 0.2F}).lathe({{0.12F, 0.1F}, {0.075F, 0.18F}, {0.065F, 0.6F}}, 9);
    add_casting(painted, {0.0F, 0.28F, 0.1F}, {0.085F, 0.04F, 0.18F});
    add_cylinder(model.of(finish::kIron), {0.0F, 0.31F, -0.12F}, {0.0F, 0.345F, -0.12F}, 0.22F, 12);
    add_spill(model.of(finish::kOil).at({0.0F, 0.348F, -0.12F}), 0.15F, rng);
    add_casting(painted, {0.0F, 0.61F, 0.04F}, {0.1F, 0.075F, 0.26F}, 0.9F);
    add_casting(model.of(finish::kCream), {0.0F, 0.715F, 0.08F}, {0.12F, 0.035F, 0.31F}, 0.85F);
    add_cylinder(model.of(finish::kIron), {0.0F, 0.46F, 0.35F}, {0.0F, 0.68F, 0.35F}, 0.085F, 9);
    const terrain::MeshBuilder feed = model.of(finish::kWorn).at({0.11F, 0.6F, -0.1F}).tipped(rng.spread(60.0F));
    for (const float tip : {0.0F, 120.0F, 240.0F}) {
        feed.tipped(tip).rod({}, {0.05F, 0.13F, 0.0F}, 0.007F, 4);
        feed.of(finish::kRedLead).tipped(tip).ball({0.05F, 0.13F, 0.0F}, glm::vec3(0.018F), 5);
    }
}

void add_drill_quill(const terrain::MeshBuilder& model) {
    model.of(finish::kWorn)
        .lathe({{0.0F, 0.0F}, {0.009F, 0.015F}, {0.009F, 0.07F}, {0.03F, 0.09F}, {0.024F, 0.22F}}, 6);
}

}  // namespace

void add_run(const terrain::MeshBuilder& model, float from, float to, glm::vec2 height_and_z, glm::vec2 half_section) {
    model.box({0.5F * (from + to), height_and_z}, {0.5F * (to - from), half_section});
}

void add_machine_bed(const terrain::MeshBuilder& model, const MachineSection& section) {
    add_run(model.of(kBedConcrete), section.from(0.04F), section.to(0.04F), {0.0F, 0.0F}, {0.04F, 0.41F});
}

const MachineKind& engine_lathe() {
    static const MachineKind kind{
        .add = add_engine_lathe,
        .moving_part = MovingPart{weathered_part(add_lathe_chuck), {-0.09F, kSpindleHeight, 0.0F}, 90.0F},
        .is_long = true};
    return kind;
}

const MachineKind& work_bench() {
    static const MachineKind kind{.add = add_work_bench, .is_long = true};
    return kind;
}

const MachineKind& power_loom() {
    static const MachineKind kind{
        .add = add_power_loom,
        .moving_part = MovingPart{weathered_part(add_drive_pulley), {-0.45F, 0.4F, 0.1F}, 90.0F},
        .is_long = true};
    return kind;
}

const MachineKind& punch_press() {
    static const MachineKind kind{
        add_punch_press, MovingPart{weathered_part(add_press_ram), 0.47F * terrain::kUp, 0.0F, -0.17F * terrain::kUp}};
    return kind;
}

const MachineKind& pillar_drill() {
    static const MachineKind kind{
        add_pillar_drill,
        MovingPart{weathered_part(add_drill_quill), {0.0F, 0.41F, -0.13F}, 0.0F, -0.07F * terrain::kUp}};
    return kind;
}

}  // namespace shadowlight::scene
