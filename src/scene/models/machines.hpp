// A plant's machines. Each stands on the middle of a tile, faces -z, and is low enough to be seen over. A long one
// runs along x, and is modelled a tile at a time.
#pragma once

#include <optional>

#include "terrain/mesh_builder.hpp"

namespace shadowlight::scene {

// One tile's share of a machine.
struct MachineSection {
    bool is_first = true;
    bool is_last = true;
    terrain::Material paint;

    // Where it begins and ends along x, if the whole machine stops `short_by` inside its end tiles.
    float from(float short_by = 0.06F) const { return is_first ? short_by - 0.5F : -0.5F; }
    float to(float short_by = 0.06F) const { return is_last ? 0.5F - short_by : 0.5F; }
};

// What stirs on a machine's first tile when there is power.
struct MovingPart {
    terrain::Mesh mesh;
    glm::vec3 place{};
    float bearing = 0.0F;
    glm::vec3 stroke{};  // it goes this far and back; with no stroke, it spins about its own z
};

struct MachineKind {
    void (*add)(const terrain::MeshBuilder&, const MachineSection&, terrain::VisualRng&) = nullptr;
    std::optional<MovingPart> moving_part;
    bool is_long = false;  // or else each tile of a row has one of its own
};

// The long ones.
const MachineKind& engine_lathe();
const MachineKind& work_bench();
const MachineKind& power_loom();
const MachineKind& shell_boiler();
const MachineKind& saddle_tank();
const MachineKind& ore_tubs();
const MachineKind& pipe_rack();

// Of one tile.
const MachineKind& punch_press();
const MachineKind& pillar_drill();
const MachineKind& sump_pump();
const MachineKind& pickling_vat();
const MachineKind& oil_drums();
const MachineKind& packing_cases();
const MachineKind& cable_reel();

// A slab of concrete for a machine to be bolted to.
void add_machine_bed(const terrain::MeshBuilder& model, const MachineSection& section);
// A bar along x, between two places on it.
void add_run(const terrain::MeshBuilder& model, float from, float to, glm::vec2 height_and_z, glm::vec2 half_section);
// Standing on the origin.
void add_oil_drum(const terrain::MeshBuilder& model);
// From the shoulder or elbow at the origin, along y.
void add_dead_arm(const terrain::MeshBuilder& model);

// What has been dropped on a tile, flat enough to be walked over.
void add_plant_litter(const terrain::MeshBuilder& model, terrain::VisualRng& rng);

}  // namespace shadowlight::scene
