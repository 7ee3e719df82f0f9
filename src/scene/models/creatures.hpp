#pragma once

#include <optional>

#include "scene/creatures/figure.hpp"
#include "terrain/mesh_builder.hpp"

namespace shadowlight::scene {

// Where the parts of a modelled creature came out, in world space.
struct Anatomy {
    std::vector<glm::vec3> eyes;
    glm::vec3 eye_colour{};
    glm::vec3 heart{};
    std::vector<glm::vec3> extremities;  // smoke and embers leave from these
    float vapour = 0.0F;                 // how far up its legs are smoke
    std::vector<glm::vec3> weapons;      // what the player's blood gets on
    std::vector<glm::vec3> leaks;        // water drips from these
    bool bleeds = true;
    std::optional<glm::vec3> lamp;  // one that it wears
    std::optional<glm::vec3> fire;  // coals that it carries, which light the room
    std::vector<glm::vec3> flames;
    std::optional<glm::vec3> muzzle;
    bool is_soiled = false;
    float shade = 0.0F;                   // the radius of what it casts on the floor beneath it
    std::vector<terrain::Joint> hollows;  // sockets and mouths, which no light gets into
};

enum class Entrance : std::uint8_t { OutOfSmoke, ThroughFloor, AlreadyThere };

// Models the figure in its pose, facing -z. An unknown shape is a shadow's.
Anatomy add_creature(const terrain::MeshBuilder& model, const Figure& figure);
Entrance entrance_of(std::string_view shape);
// The tiles that its feet cover in one of a figure's `steps`, at full pace.
float step_length_of(std::string_view shape);

Anatomy add_shadow(const terrain::MeshBuilder& model, const Figure& figure);
Anatomy add_sleeper(const terrain::MeshBuilder& model, const Figure& figure);
Anatomy add_stalker(const terrain::MeshBuilder& model, const Figure& figure);
Anatomy add_burrower(const terrain::MeshBuilder& model, const Figure& figure);
Anatomy add_seeker(const terrain::MeshBuilder& model, const Figure& figure);
Anatomy add_flitter(const terrain::MeshBuilder& model, const Figure& figure);
Anatomy add_crawler(const terrain::MeshBuilder& model, const Figure& figure);
Anatomy add_hound(const terrain::MeshBuilder& model, const Figure& figure);
Anatomy add_drowned(const terrain::MeshBuilder& model, const Figure& figure);
Anatomy add_widow(const terrain::MeshBuilder& model, const Figure& figure);
Anatomy add_mourner(const terrain::MeshBuilder& model, const Figure& figure);
Anatomy add_warden(const terrain::MeshBuilder& model, const Figure& figure);
Anatomy add_abbot(const terrain::MeshBuilder& model, const Figure& figure);
Anatomy add_brother(const terrain::MeshBuilder& model, const Figure& figure);
Anatomy add_leech(const terrain::MeshBuilder& model, const Figure& figure);
Anatomy add_walker(const terrain::MeshBuilder& model, const Figure& figure);
Anatomy add_flyer(const terrain::MeshBuilder& model, const Figure& figure);
Anatomy add_archer(const terrain::MeshBuilder& model, const Figure& figure);
Anatomy add_bouncer(const terrain::MeshBuilder& model, const Figure& figure);
Anatomy add_foreman(const terrain::MeshBuilder& model, const Figure& figure);

}  // namespace shadowlight::scene
