#include "scene/models/creatures.hpp"

#include <algorithm>

#include "scene/models/shape_names.hpp"

namespace shadowlight::scene {
namespace {

using CreatureModel = Anatomy (*)(const terrain::MeshBuilder&, const Figure&);

// Two deaths for models that have none of their own.
template <CreatureModel add_body>
Anatomy keeling_over(const terrain::MeshBuilder& model, const Figure& figure) {
    const terrain::MeshBuilder crumpled = model.at(glm::vec3(-0.4F, 0.08F, 0.0F) * figure.fall)
                                              .scaled(glm::mix(glm::vec3(1.0F), {0.7F, 0.5F, 1.0F}, figure.fall));
    return add_body(crumpled.rolled(88.0F * figure.fall), figure);
}

template <CreatureModel add_body>
Anatomy lying_down(const terrain::MeshBuilder& model, const Figure& figure) {
    Figure lying = figure;
    lying.sleep = std::max(figure.sleep, figure.fall);
    return add_body(model, lying);
}

struct CreatureShape {
    std::string_view name;
    CreatureModel add_body;
    Entrance entrance;
    float step_length;
};

constexpr std::array<CreatureShape, kCreatureShapes.size()> kShapeTable{{
    {"shadow", keeling_over<add_shadow>, Entrance::OutOfSmoke, 0.55F},
    {"sleeper", lying_down<add_sleeper>, Entrance::OutOfSmoke, 0.6F},
    {"stalker", keeling_over<add_stalker>, Entrance::OutOfSmoke, 0.5F},
    {"burrower", lying_down<add_burrower>, Entrance::OutOfSmoke, 0.8F},
    {"seeker", add_seeker, Entrance::ThroughFloor, 0.45F},
    {"flitter", add_flitter, Entrance::ThroughFloor, 1.0F},
    {"crawler", add_crawler, Entrance::ThroughFloor, 1.0F},
    {"hound", add_hound, Entrance::ThroughFloor, 0.65F},
    {"drowned", add_drowned, Entrance::ThroughFloor, 0.45F},
    {"widow", add_widow, Entrance::ThroughFloor, 0.9F},
    {"mourner", add_mourner, Entrance::ThroughFloor, 0.7F},
    {"warden", add_warden, Entrance::ThroughFloor, 0.45F},
    {"abbot", add_abbot, Entrance::ThroughFloor, 0.6F},
    {"brother", add_brother, Entrance::ThroughFloor, 0.5F},
    {"leech", add_leech, Entrance::ThroughFloor, 0.5F},
    {"walker", add_walker, Entrance::AlreadyThere, 0.6F},
    {"flyer", add_flyer, Entrance::AlreadyThere, 1.0F},
    {"archer", add_archer, Entrance::AlreadyThere, 0.5F},
    {"bouncer", add_bouncer, Entrance::AlreadyThere, 1.4F},
    {"foreman", add_foreman, Entrance::AlreadyThere, 0.5F},
}};
static_assert(std::ranges::equal(kShapeTable, kCreatureShapes, {}, &CreatureShape::name));

const CreatureShape& creature_shape_named(std::string_view name) {
    const auto* found = std::ranges::find(kShapeTable, name, &CreatureShape::name);
    return found == kShapeTable.end() ? kShapeTable.front() : *found;
}

}  // namespace

Anatomy add_creature(const terrain::MeshBuilder& model, const Figure& figure) {
    return creature_shape_named(figure.shape).add_body(model, figure);
}

Entrance entrance_of(std::string_view shape) { return creature_shape_named(shape).entrance; }

float step_length_of(std::string_view shape) { return creature_shape_named(shape).step_length; }

}  // namespace shadowlight::scene
