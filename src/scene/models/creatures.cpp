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
};

constexpr std::array<CreatureShape, kCreatureShapes.size()> kShapeTable{{
    {"shadow", keeling_over<add_shadow>, Entrance::OutOfSmoke},
    {"sleeper", lying_down<add_sleeper>, Entrance::OutOfSmoke},
    {"stalker", keeling_over<add_stalker>, Entrance::OutOfSmoke},
    {"burrower", lying_down<add_burrower>, Entrance::OutOfSmoke},
    {"seeker", add_seeker, Entrance::ThroughFloor},
    {"flitter", add_flitter, Entrance::ThroughFloor},
    {"crawler", add_crawler, Entrance::ThroughFloor},
    {"hound", add_hound, Entrance::ThroughFloor},
    {"drowned", add_drowned, Entrance::ThroughFloor},
    {"widow", add_widow, Entrance::ThroughFloor},
    {"mourner", add_mourner, Entrance::ThroughFloor},
    {"warden", add_warden, Entrance::ThroughFloor},
    {"abbot", add_abbot, Entrance::ThroughFloor},
    {"brother", add_brother, Entrance::ThroughFloor},
    {"leech", add_leech, Entrance::ThroughFloor},
    {"walker", add_walker, Entrance::AlreadyThere},
    {"flyer", add_flyer, Entrance::AlreadyThere},
    {"archer", add_archer, Entrance::AlreadyThere},
    {"bouncer", add_bouncer, Entrance::AlreadyThere},
    {"foreman", add_foreman, Entrance::AlreadyThere},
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

}  // namespace shadowlight::scene
