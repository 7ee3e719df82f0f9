#pragma once

#include <optional>

#include "cave/modeller.hpp"
#include "scene/figure.hpp"

namespace shadowlight {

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
    float shade = 0.0F;          // the radius of what it casts on the floor beneath it
    std::vector<Joint> hollows;  // sockets and mouths, which no light gets into
};

enum class Entrance : std::uint8_t { OutOfSmoke, ThroughFloor, AlreadyThere };

// Models the figure in its pose, facing -z. An unknown shape is a shadow's.
Anatomy add_creature(const Modeller& model, const Figure& figure);
Entrance entrance_of(std::string_view shape);

Anatomy add_shadow(const Modeller& model, const Figure& figure);
Anatomy add_sleeper(const Modeller& model, const Figure& figure);
Anatomy add_stalker(const Modeller& model, const Figure& figure);
Anatomy add_burrower(const Modeller& model, const Figure& figure);
Anatomy add_seeker(const Modeller& model, const Figure& figure);
Anatomy add_flitter(const Modeller& model, const Figure& figure);
Anatomy add_crawler(const Modeller& model, const Figure& figure);
Anatomy add_hound(const Modeller& model, const Figure& figure);
Anatomy add_drowned(const Modeller& model, const Figure& figure);
Anatomy add_widow(const Modeller& model, const Figure& figure);
Anatomy add_mourner(const Modeller& model, const Figure& figure);
Anatomy add_warden(const Modeller& model, const Figure& figure);
Anatomy add_abbot(const Modeller& model, const Figure& figure);
Anatomy add_brother(const Modeller& model, const Figure& figure);
Anatomy add_leech(const Modeller& model, const Figure& figure);
Anatomy add_walker(const Modeller& model, const Figure& figure);
Anatomy add_flyer(const Modeller& model, const Figure& figure);
Anatomy add_archer(const Modeller& model, const Figure& figure);
Anatomy add_bouncer(const Modeller& model, const Figure& figure);
Anatomy add_foreman(const Modeller& model, const Figure& figure);

}  // namespace shadowlight
