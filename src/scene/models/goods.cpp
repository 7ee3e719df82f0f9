// What a plant keeps in store.
#include "scene/models/ironwork.hpp"
#include "scene/models/machines.hpp"
#include "terrain/mesh.hpp"
#include "terrain/space.hpp"

namespace shadowlight::scene {
namespace {

constexpr std::array kDrumPaints{finish::kRedLead, finish::kBlueGrey, finish::kRust, finish::kGreen, finish::kYellow};

void add_oil_drums(const terrain::MeshBuilder& model, const MachineSection& /*section*/, terrain::VisualRng& rng) {
    const auto painted = [&] { return model.of(kDrumPaints[rng.int_between(0, kDrumPaints.size() - 1)]); };
    add_spill(model.of(finish::kOil).at(0.006F * terrain::kUp), 0.44F, rng);
    for (const float x : {-0.2F, 0.2F}) {
        const glm::vec3 foot = glm::vec3(x, 0.0F, 0.2F) + rng.spread({0.025F, 0.0F, 0.04F});
        add_oil_drum(painted().at(foot).turned(rng.spread(180.0F)));
    }
    if (rng.chance(0.5F))
        add_oil_drum(painted().at({-0.24F, 0.17F, -0.21F}).turned(rng.spread(9.0F)).rolled(90.0F));
    else
        add_oil_drum(painted().at({rng.spread(0.2F), 0.0F, -0.2F}));
}

// Standing on the origin.
void add_packing_case(const terrain::MeshBuilder& model, glm::vec3 half) {
    const terrain::MeshBuilder wood = model.of(finish::kOldDeal).at(half.y * terrain::kUp);
    const terrain::MeshBuilder batten = wood.of(terrain::kTimber);
    wood.box({}, half - 0.012F);
    for (const float x : {-1.0F, 1.0F}) {
        batten.box({0.0F, x * (half.y - 0.024F), 0.0F}, {half.x - 0.003F, 0.02F, half.z - 0.003F});
        for (const float z : {-1.0F, 1.0F})
            batten.box({x * (half.x - 0.022F), 0.0F, z * (half.z - 0.022F)}, {0.022F, half.y, 0.022F});
        batten.beam(glm::vec3(-0.85F, -0.8F, x) * (half - 0.01F), glm::vec3(0.85F, 0.8F, x) * (half - 0.01F),
                    {0.02F, 0.005F});
        wood.of(finish::kIron).box({0.45F * x * half.x, 0.0F, 0.0F}, {0.008F, half.y, half.z});
    }
}

void add_packing_cases(const terrain::MeshBuilder& model, const MachineSection& /*section*/, terrain::VisualRng& rng) {
    const float half_height = rng.between(0.21F, 0.25F);
    add_packing_case(model.at({0.0F, 0.0F, 0.15F}).turned(rng.spread(6.0F)), {0.39F, half_height, 0.25F});
    add_packing_case(model.at({rng.spread(0.17F), 0.0F, -0.29F}).turned(rng.spread(7.0F)), {0.22F, 0.13F, 0.14F});
    if (rng.chance(0.6F))
        add_packing_case(model.at({rng.spread(0.15F), 2.0F * half_height, 0.13F}).turned(rng.spread(30.0F)),
                         {0.19F, 0.12F, 0.16F});
}

void add_cable_reel(const terrain::MeshBuilder& model, const MachineSection& /*section*/, terrain::VisualRng& rng) {
    constexpr float kRadius = 0.35F;
    add_spill(model.of(finish::kOil).at(0.006F * terrain::kUp), 0.44F, rng);
    const terrain::MeshBuilder reel = model.turned(rng.spread(25.0F));
    for (const float side : {-1.0F, 1.0F}) {
        add_cylinder(reel.of(finish::kOldDeal), {0.0F, kRadius, 0.2F * side}, {0.0F, kRadius, 0.24F * side}, kRadius,
                     15);
        const terrain::MeshBuilder face =
            reel.at(kRadius * terrain::kUp).turned(90.0F + 90.0F * side).at({0.0F, 0.0F, -0.242F});
        face.of(finish::kIron).tipped(90.0F).ring(kRadius - 0.012F, 0.012F, 15);
        face.of(finish::kIron).box({}, {0.085F, 0.085F, 0.008F});
        face.of(terrain::kPitch).tipped(-90.0F).lathe({{0.04F, 0.012F}, {0.0F, 0.012F}}, 8);
        for (const float y : {-0.24F, -0.12F, 0.0F, 0.12F, 0.24F})
            add_flat_plate(face.of(finish::kOldDeal).at({0.0F, 0.0F, -0.002F}), {0.0F, y},
                           {0.9F * std::sqrt(kRadius * kRadius - y * y), 0.056F});
        reel.of(terrain::kTimber).box({0.0F, 0.025F, 0.22F * side}, {0.3F, 0.025F, 0.04F});
    }
    std::vector<glm::vec2> windings;
    for (int step = -8; step <= 8; ++step)
        windings.emplace_back(step % 2 == 0 ? 0.23F : 0.255F, 0.025F * static_cast<float>(step));
    const terrain::MeshBuilder cable = reel.of({glm::vec3(0.014F), 0.6F, 0.0F, 0.3F});
    cable.at(kRadius * terrain::kUp).tipped(90.0F).lathe(windings, 10);
    cable.curve({{{0.2F, 0.5F, 0.05F}, 0.02F},
                 {{0.34F, 0.25F, 0.05F}, 0.02F},
                 {{0.38F, 0.03F, 0.0F}, 0.02F},
                 {{0.25F, 0.02F, -0.32F}, 0.02F}},
                5);
}

void add_pipe_rack(const terrain::MeshBuilder& model, const MachineSection& section, terrain::VisualRng& rng) {
    const terrain::MeshBuilder painted = model.of(section.paint);
    add_machine_bed(model, section);
    for (const float x : {-0.28F, 0.28F}) {
        for (const float z : {-0.35F, 0.35F}) painted.box({x, 0.32F, z}, {0.02F, 0.32F, 0.02F});
        for (const float y : {0.08F, 0.38F}) painted.box({x, y, 0.0F}, {0.016F, 0.02F, 0.35F});
    }
    // Their girths must agree from tile to tile, so only their ends are left to chance.
    constexpr std::array<glm::vec3, 7> kPipes{{{-0.22F, 0.1F, 0.1F},
                                               {0.0F, 0.1F, 0.11F},
                                               {0.22F, 0.1F, 0.1F},
                                               {-0.26F, 0.4F, 0.06F},
                                               {-0.13F, 0.4F, 0.06F},
                                               {0.04F, 0.4F, 0.085F},
                                               {0.25F, 0.4F, 0.07F}}};
    for (const glm::vec3 pipe : kPipes) {
        const float radius = pipe.z;
        const float from = section.from(rng.between(0.02F, 0.16F));
        const float to = section.to(rng.between(0.02F, 0.16F));
        const terrain::MeshBuilder length = model.at({0.0F, pipe.y + radius, pipe.x}).rolled(90.0F);
        length.of(pipe.y < 0.2F ? finish::kRust : finish::kBlueGrey)
            .lathe({{0.8F * radius, from},
                    {radius, from},
                    {radius, from},
                    {radius, to},
                    {radius, to},
                    {0.8F * radius, to}},
                   12);
        if (section.is_first) length.of(terrain::kPitch).lathe({{0.0F, from}, {0.8F * radius, from}}, 12);
        if (section.is_last) length.of(terrain::kPitch).lathe({{0.8F * radius, to}, {0.0F, to}}, 12);
    }
}

}  // namespace

void add_oil_drum(const terrain::MeshBuilder& model) {
    constexpr float kRadius = 0.16F;
    constexpr float kHeight = 0.48F;
    std::vector<glm::vec2> profile{{0.0F, 0.0F}, {kRadius, 0.0F}, {kRadius, 0.005F}};
    for (const float hoop : {0.16F, 0.32F})
        profile.insert(profile.end(), {{kRadius, hoop - 0.016F}, {kRadius + 0.011F, hoop}, {kRadius, hoop + 0.016F}});
    profile.insert(profile.end(), {{kRadius, kHeight - 0.015F},
                                   {kRadius + 0.007F, kHeight},
                                   {kRadius - 0.01F, kHeight - 0.014F},
                                   {0.0F, kHeight - 0.014F}});
    model.lathe(profile, 15);
    model.of(finish::kIron).rod({0.09F, kHeight - 0.015F, 0.0F}, {0.09F, kHeight - 0.008F, 0.0F}, 0.02F);
}

const MachineKind& oil_drums() {
    static const MachineKind kind{add_oil_drums};
    return kind;
}

const MachineKind& packing_cases() {
    static const MachineKind kind{add_packing_cases};
    return kind;
}

const MachineKind& cable_reel() {
    static const MachineKind kind{add_cable_reel};
    return kind;
}

const MachineKind& pipe_rack() {
    static const MachineKind kind{.add = add_pipe_rack, .is_long = true};
    return kind;
}

}  // namespace shadowlight::scene
