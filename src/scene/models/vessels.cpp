// The machines that hold steam, water and worse.
#include "scene/models/ironwork.hpp"
#include "scene/models/machines.hpp"
#include "scene/models/weathering.hpp"
#include "terrain/mesh.hpp"
#include "terrain/space.hpp"

namespace shadowlight::scene {
namespace {

constexpr terrain::Material kFirebrick{{0.045F, 0.03F, 0.023F}, 0.0F, 0.0F, 1.6F};
constexpr terrain::Material kTubOre{{0.02F, 0.02F, 0.023F}, 0.7F, 0.0F, 1.0F};
constexpr float kShellAxis = 0.35F;
constexpr float kShellRadius = 0.28F;

// Its ends bulge by `dome`.
void add_shell(const terrain::MeshBuilder& model, const MachineSection& section, float dome) {
    const terrain::MeshBuilder shell =
        model.at(kShellAxis * terrain::kUp).rolled(90.0F);  // its y runs along the machine
    const float from = section.from(0.07F + dome);
    const float to = section.to(0.07F + dome);
    std::vector<glm::vec2> profile{{kShellRadius, from}, {kShellRadius, to}};
    if (section.is_first)
        profile.insert(profile.begin(), {{0.0F, from - dome}, {0.18F, from - 0.75F * dome}, {kShellRadius, from}});
    if (section.is_last)
        profile.insert(profile.end(), {{kShellRadius, to}, {0.18F, to + 0.75F * dome}, {0.0F, to + dome}});
    shell.lathe(profile, 15);
    for (const float x : {-0.3F, 0.3F}) {
        constexpr float kStrap = kShellRadius + 0.008F;
        shell.of(finish::kIron)
            .lathe({{kShellRadius, x - 0.04F}, {kStrap, x - 0.03F}, {kStrap, x + 0.03F}, {kShellRadius, x + 0.04F}},
                   15);
        for (int rivet = -5; rivet <= 5; ++rivet)
            add_rivet_heads(model.of(finish::kWorn)
                                .at({x, kShellAxis, 0.0F})
                                .tipped(90.0F + 24.0F * static_cast<float>(rivet))
                                .at({0.0F, 0.0F, -kStrap}),
                            {}, {}, 1);
    }
}

void add_stop_valve(const terrain::MeshBuilder& top) {
    top.of(finish::kBronze)
        .lathe({{0.05F, 0.0F}, {0.05F, 0.025F}, {0.025F, 0.035F}, {0.04F, 0.06F}, {0.008F, 0.09F}, {0.008F, 0.12F}}, 7);
    add_spoked_wheel(top.of(finish::kRedLead).at(0.12F * terrain::kUp).tipped(90.0F), 0.08F, 0.009F, 4);
}

void add_pressure_gauge(const terrain::MeshBuilder& place, terrain::VisualRng& rng) {
    place.of(finish::kBronze).rod({}, -0.12F * terrain::kUp, 0.008F, 4);
    add_dial_face(place, 0.048F);
    add_dial_needle(place, 0.048F, rng.chance(0.3F) ? 1.0F : 0.0F);
}

void add_fire_door(const terrain::MeshBuilder& front, terrain::VisualRng& rng) {
    const terrain::MeshBuilder iron = front.of(finish::kIron);
    iron.tipped(90.0F).ring(0.15F, 0.016F, 12);
    front.of(terrain::kPitch).tipped(-90.0F).lathe({{0.15F, 0.004F}, {0.0F, 0.004F}}, 12);
    for (const float x : {-0.09F, -0.03F, 0.03F, 0.09F}) iron.rod({x, -0.12F, -0.012F}, {x, 0.12F, -0.012F}, 0.009F, 4);
    if (rng.chance(0.35F)) add_dead_arm(front.at({0.0F, -0.02F, 0.0F}).tipped(-168.0F));
}

void add_shell_boiler(const terrain::MeshBuilder& model, const MachineSection& section, terrain::VisualRng& rng) {
    add_run(model.of(kFirebrick), section.from(0.1F), section.to(0.1F), {0.11F, 0.0F}, {0.11F, 0.35F});
    add_shell(model.of(finish::kBlueGrey), section, 0.01F);
    const terrain::MeshBuilder top = model.at((kShellAxis + kShellRadius - 0.01F) * terrain::kUp);
    for (const float z : {-0.33F, 0.33F})
        model.of(finish::kCream).rod({section.from(0.14F), 0.27F, z}, {section.to(0.14F), 0.27F, z}, 0.033F, 7);
    if (section.is_first) {
        add_fire_door(model.at({-0.435F, kShellAxis - 0.03F, 0.0F}).turned(-90.0F), rng);
        add_pressure_gauge(top.at({-0.39F, 0.08F, 0.0F}).turned(-90.0F), rng);
    }
    if (section.is_last) {
        top.of(finish::kIron)
            .lathe({{0.14F, -0.03F}, {0.11F, 0.02F}, {0.105F, 0.08F}, {0.07F, 0.125F}, {0.0F, 0.14F}}, 10);
        add_flanged_pipe(model.of(finish::kRust), {{0.1F, 0.69F, 0.0F}, {0.1F, 0.69F, 0.41F}, {0.1F, 0.0F, 0.41F}},
                         0.032F);
    } else {
        add_stop_valve(top);
    }
}

void add_saddle_tank(const terrain::MeshBuilder& model, const MachineSection& section, terrain::VisualRng& rng) {
    add_machine_bed(model, section);
    add_shell(model.of(section.paint), section, 0.08F);
    for (const float x : {-0.3F, 0.3F})
        add_casting(model.of(finish::kIron), {x, 0.12F, 0.0F}, {0.05F, 0.09F, 0.3F}, 0.85F);
    const terrain::MeshBuilder top = model.at((kShellAxis + kShellRadius - 0.01F) * terrain::kUp);
    if (section.is_first) {
        add_stop_valve(top.at({-0.12F, 0.0F, 0.0F}));
        add_pressure_gauge(top.at({0.1F, 0.07F, -0.08F}), rng);
    } else {
        add_cylinder(top.of(section.paint), -0.03F * terrain::kUp, 0.04F * terrain::kUp, 0.11F);
        add_cylinder(top.of(finish::kIron), 0.04F * terrain::kUp, 0.06F * terrain::kUp, 0.135F);
    }
    if (!section.is_last) return;
    add_flanged_pipe(model.of(finish::kRust), {{0.1F, 0.3F, -0.27F}, {0.1F, 0.3F, -0.38F}, {0.1F, 0.04F, -0.38F}},
                     0.034F);
    add_spill(model.of(finish::kOil).at({0.0F, 0.043F, -0.22F}), 0.19F, rng);
}

void add_tub_skip(const terrain::MeshBuilder& tub, terrain::VisualRng& rng) {
    constexpr float kRim = 0.55F;
    constexpr glm::vec2 kMouth{0.38F, 0.28F};
    // A casting has no underside, so upside down it is a box with no lid.
    add_casting(tub.at(0.36F * terrain::kUp).rolled(180.0F), {}, {kMouth.x, kRim - 0.36F, kMouth.y}, 0.78F);
    for (const float side : {-1.0F, 1.0F}) {
        tub.of(finish::kIron).box({0.0F, kRim, kMouth.y * side}, {kMouth.x + 0.018F, 0.018F, 0.018F});
        tub.of(finish::kIron).box({kMouth.x * side, kRim, 0.0F}, {0.018F, 0.017F, kMouth.y});
        for (const float x : {-0.2F, 0.2F})
            tub.of(finish::kIron).beam({x, 0.17F, 0.215F * side}, {x, kRim, kMouth.y * side}, {0.02F, 0.01F});
    }
    tub.of(kTubOre).ball((kRim - 0.02F) * terrain::kUp, {kMouth.x, 0.07F, kMouth.y}, 8);
    tub.of(terrain::kPitch).box((kRim - 0.02F) * terrain::kUp, {kMouth.x - 0.012F, 0.002F, kMouth.y - 0.012F});
    for (int lump = 0; lump < 8; ++lump)
        tub.of(kTubOre).stone((kRim + 0.03F) * terrain::kUp + rng.spread({0.27F, 0.02F, 0.18F}),
                              glm::vec3(rng.between(0.05F, 0.085F)), rng);
    if (rng.chance(0.15F)) add_dead_arm(tub.at({0.1F, kRim + 0.03F, -0.29F}).tipped(-170.0F));
}

void add_ore_tubs(const terrain::MeshBuilder& model, const MachineSection& section, terrain::VisualRng& rng) {
    const terrain::MeshBuilder iron = model.of(finish::kIron);
    for (const float x : {-0.33F, 0.0F, 0.33F}) model.of(finish::kOldDeal).box({x, 0.0F, 0.0F}, {0.05F, 0.02F, 0.38F});
    for (const float z : {-0.25F, 0.25F}) {
        add_run(model.of(finish::kWorn), section.from(0.02F), section.to(0.02F), {0.035F, z}, {0.016F, 0.012F});
        for (const float x : {-0.2F, 0.2F})
            add_cylinder(iron, {x, 0.13F, z - 0.018F}, {x, 0.13F, z + 0.018F}, 0.082F, 12);
    }
    add_run(iron, section.from(), section.to(), {0.17F, 0.0F}, {0.02F, 0.04F});
    add_tub_skip(model.of(rng.chance(0.5F) ? finish::kRust : section.paint), rng);
}

void add_sump_pump(const terrain::MeshBuilder& model, const MachineSection& section, terrain::VisualRng& rng) {
    const terrain::MeshBuilder painted = model.of(section.paint);
    add_machine_bed(model, section);
    add_casting(model.of(finish::kIron), 0.08F * terrain::kUp, {0.4F, 0.04F, 0.24F}, 0.95F);
    const terrain::MeshBuilder shaft = painted.at(0.3F * terrain::kUp).rolled(90.0F);
    shaft.lathe({{0.0F, 0.06F}, {0.15F, 0.08F}, {0.17F, 0.12F}, {0.17F, 0.36F}, {0.13F, 0.42F}, {0.0F, 0.43F}}, 12);
    for (int fin = -4; fin <= 4; ++fin)
        painted.at({0.24F, 0.3F, 0.0F})
            .tipped(28.0F * static_cast<float>(fin))
            .box(0.175F * terrain::kUp, {0.115F, 0.016F, 0.005F});
    shaft.of(finish::kRedLead)
        .lathe({{0.0F, -0.37F},
                {0.1F, -0.35F},
                {0.19F, -0.31F},
                {0.22F, -0.25F},
                {0.19F, -0.19F},
                {0.05F, -0.14F},
                {0.03F, -0.1F}},
               12);
    shaft.of(finish::kWorn).rod(-0.12F * terrain::kUp, 0.08F * terrain::kUp, 0.022F);
    add_flanged_pipe(model.of(finish::kRust),
                     {{-0.25F, 0.46F, 0.08F}, {-0.25F, 0.62F, 0.08F}, {-0.25F, 0.62F, 0.36F}, {-0.25F, 0.04F, 0.36F}},
                     0.05F);
    add_spoked_wheel(model.of(finish::kRedLead).at({-0.25F, 0.72F, 0.22F}).tipped(90.0F), 0.09F, 0.01F, 4);
    model.of(finish::kBronze).rod({-0.25F, 0.64F, 0.22F}, {-0.25F, 0.72F, 0.22F}, 0.012F, 5);
    add_pressure_gauge(model.at({-0.25F, 0.6F, -0.1F}), rng);
}

void add_pickling_vat(const terrain::MeshBuilder& model, const MachineSection& section, terrain::VisualRng& rng) {
    constexpr float kRadius = 0.39F;
    constexpr float kBrim = 0.48F;
    model.of(section.paint)
        .lathe({{kRadius, 0.0F},
                {kRadius, kBrim},
                {kRadius, kBrim},
                {kRadius - 0.025F, kBrim},
                {kRadius - 0.025F, kBrim},
                {kRadius - 0.025F, 0.38F}},
               16);
    model.of({{0.006F, 0.012F, 0.004F}, 1.0F, 0.0F, 0.12F}).lathe({{kRadius, 0.41F}, {0.0F, 0.41F}}, 12);
    for (const float y : {0.08F, kBrim - 0.01F}) model.of(finish::kIron).at(y * terrain::kUp).ring(kRadius, 0.018F, 16);
    for (const float bearing : {0.0F, 90.0F, 180.0F, 270.0F}) {
        const terrain::MeshBuilder strap = model.of(finish::kIron).turned(bearing).at({0.0F, 0.0F, -kRadius - 0.004F});
        add_flat_plate(strap, {0.0F, 0.27F}, {0.028F, 0.19F});
        add_rivet_heads(strap.of(finish::kWorn), {0.0F, 0.1F}, {0.0F, 0.45F}, 5);
    }
    add_flanged_pipe(model.of(finish::kRust),
                     {{0.36F, 0.0F, 0.36F}, {0.36F, 0.68F, 0.36F}, {0.16F, 0.68F, 0.16F}, {0.16F, 0.55F, 0.16F}},
                     0.035F);
    if (rng.chance(0.45F)) add_dead_arm(model.at({-0.08F, 0.36F, -0.1F}).turned(rng.spread(180.0F)).tipped(-14.0F));
}

void add_pump_coupling(const terrain::MeshBuilder& model) {
    add_spoked_wheel(model.of(finish::kWorn), 0.17F, 0.017F, 4);
}

}  // namespace

const MachineKind& shell_boiler() {
    static const MachineKind kind{.add = add_shell_boiler, .is_long = true};
    return kind;
}

const MachineKind& saddle_tank() {
    static const MachineKind kind{.add = add_saddle_tank, .is_long = true};
    return kind;
}

const MachineKind& ore_tubs() {
    static const MachineKind kind{.add = add_ore_tubs, .is_long = true};
    return kind;
}

const MachineKind& sump_pump() {
    static const MachineKind kind{add_sump_pump,
                                  MovingPart{weathered_part(add_pump_coupling), {-0.02F, 0.3F, 0.0F}, 90.0F}};
    return kind;
}

const MachineKind& pickling_vat() {
    static const MachineKind kind{add_pickling_vat};
    return kind;
}

}  // namespace shadowlight::scene
