#include <set>

#include "scene/creatures/figure.hpp"
#include "support/catch.hpp"

namespace shadowlight::scene {
namespace {

RenderList staged_alone(const Figure& figure) {
    RenderList render_list{.eye = {{0.0F, terrain::kEyeHeight, -2.0F}}};
    draw_figure(figure, render_list);
    return render_list;
}

terrain::Mesh body_of(const Figure& figure) { return staged_alone(figure).creatures.at(0).mesh; }

// How far it reaches in a direction.
float reach_of(const Figure& figure, glm::vec3 way) {
    float furthest = -1000.0F;
    for (const terrain::Vertex& vertex : body_of(figure).vertices)
        furthest = std::max(furthest, glm::dot(vertex.position, way));
    return furthest;
}

float height_of(const Figure& figure) { return reach_of(figure, terrain::kUp); }

// The furthest that any part of it moves from one pose to the other.
float movement_between(const Figure& one, const Figure& other) {
    const terrain::Mesh from = body_of(one);
    const terrain::Mesh to = body_of(other);
    REQUIRE(from.vertices.size() == to.vertices.size());
    float most = 0.0F;
    for (std::size_t index = 0; index < from.vertices.size(); ++index)
        most = std::max(most, glm::distance(from.vertices[index].position, to.vertices[index].position));
    return most;
}

std::vector<Figure> living_poses_of(const std::string& shape, float time) {
    std::vector<Figure> poses{{},
                              {.steps = time, .pace = 1.0F},
                              {.alert = 1.0F},
                              {.alert = 1.0F, .wind_up = 1.0F},
                              {.alert = 1.0F, .strike = 1.0F},
                              {.alert = 1.0F, .cower = 1.0F}};
    for (Figure& pose : poses) {
        pose.shape = shape;
        pose.time = time;
    }
    return poses;
}

std::ptrdiff_t red_parts(const RenderList& render_list) {
    return std::ranges::count_if(render_list.creatures.at(0).mesh.vertices, [](const terrain::Vertex& vertex) {
        return vertex.colour.r > 10.0F * vertex.colour.g;
    });
}

std::string any_creature_shape() { return std::string(GENERATE(from_range(kCreatureShapes))); }

}  // namespace

TEST_CASE("each shape is a model of its own, and an unknown one is a shadow's") {
    std::set<float> heights;
    for (const std::string_view shape : kCreatureShapes)
        CHECK(heights.insert(height_of({.shape = std::string(shape)})).second);
    CHECK(movement_between({.shape = "ghoul"}, {.shape = "shadow"}) == 0.0F);
}

TEST_CASE("every shape stirs at rest, has a gait, and plainly winds up, strikes and recoils") {
    const std::string shape = any_creature_shape();
    CAPTURE(shape);
    const Figure alert{.shape = shape, .alert = 1.0F};
    const Figure wound_up{.shape = shape, .alert = 1.0F, .wind_up = 1.0F};
    CHECK(movement_between({.shape = shape}, {.shape = shape, .time = 0.7F}) > 0.01F);
    CHECK(movement_between({.shape = shape, .pace = 1.0F}, {.shape = shape, .steps = 0.3F, .pace = 1.0F}) > 0.01F);
    CHECK(movement_between(alert, wound_up) > 0.25F);
    CHECK(movement_between(wound_up, {.shape = shape, .alert = 1.0F, .strike = 1.0F}) > 0.25F);
    CHECK(movement_between(alert, {.shape = shape, .alert = 1.0F, .cower = 1.0F}) > 0.1F);
}

TEST_CASE("every shape is well formed and within its budget of triangles, in every pose") {
    for (const Figure& pose : living_poses_of(any_creature_shape(), 1.3F)) {
        CAPTURE(pose.shape);
        const terrain::Mesh body = body_of(pose);
        CHECK(body.indices.size() / 3 < (pose.shape == "abbot" ? 3400U : 2200U));  // there is only one of him
        CHECK(std::ranges::all_of(body.vertices, [](const terrain::Vertex& vertex) {
            return std::isfinite(glm::dot(vertex.position, vertex.normal));
        }));
    }
}

TEST_CASE("the creatures of the mine keep under its roof, between its walls and out of the player's eye") {
    const std::string shape =
        GENERATE("seeker", "flitter", "crawler", "hound", "drowned", "widow", "mourner", "warden", "brother", "leech");
    for (const float time : {0.0F, 0.3F, 1.7F, 4.1F}) {
        for (const Figure& pose : living_poses_of(shape, time)) {
            CAPTURE(shape, time, pose.pace, pose.alert, pose.wind_up, pose.strike, pose.cower);
            CHECK(height_of(pose) < 1.36F);
            CHECK(std::max(reach_of(pose, {1, 0, 0}), reach_of(pose, {-1, 0, 0})) < 0.6F);
            CHECK(reach_of(pose, {0, 0, -1}) < 0.9F);
        }
    }
}

TEST_CASE("a sleeper lies low until it wakes, and a seeker stands over it both asleep and awake") {
    const float curled = height_of({.shape = "sleeper", .sleep = 1.0F});
    CHECK(curled < 0.75F * height_of({.shape = "sleeper"}));
    CHECK(height_of({.shape = "seeker", .sleep = 1.0F}) > 1.5F * curled);
    CHECK(height_of({.shape = "seeker", .sleep = 1.0F}) < 0.75F * height_of({.shape = "seeker"}));
    CHECK(height_of({.shape = "seeker"}) > 1.5F * height_of({.shape = "sleeper"}));
}

TEST_CASE("the abbot towers over his brothers and lights the room, and in his rage is changed and redder") {
    const Figure calm{.shape = "abbot"};
    const Figure enraged{.shape = "abbot", .rage = 1.0F};
    CHECK(height_of(calm) > 1.3F * height_of({.shape = "brother"}));
    CHECK(movement_between(calm, enraged) > 0.5F);
    CHECK(staged_alone(enraged).point_lights.at(0).colour.r > 2.0F * staged_alone(calm).point_lights.at(0).colour.r);
    CHECK(staged_alone({.shape = "abbot", .fall = 1.0F}).point_lights.empty());
}

TEST_CASE("a flitter flies at head height") {
    CHECK(height_of({.shape = "flitter"}) > terrain::kEyeHeight);
    CHECK(-reach_of({.shape = "flitter"}, -terrain::kUp) > 0.3F);
}

TEST_CASE("every shape lies down when slain, and is out of sight when buried") {
    const std::string shape = any_creature_shape();
    CAPTURE(shape);
    CHECK(height_of({.shape = shape, .fall = 1.0F}) < 0.8F * height_of({.shape = shape, .alert = 1.0F}));
    CHECK(height_of({.shape = shape, .fall = 1.0F, .buried = 1.0F}) < 0.02F);
}

TEST_CASE("a creature is redder the more it is wounded, and a fresh wound spurts") {
    const auto wounded = [](float wounds, float spurt) {
        return staged_alone({.shape = "hound", .wounds = wounds, .spurt = spurt});
    };
    CHECK(red_parts(wounded(0.3F, 1.0F)) > red_parts(wounded(0.0F, 1.0F)));
    CHECK(red_parts(wounded(0.9F, 1.0F)) > red_parts(wounded(0.3F, 1.0F)));
    CHECK(wounded(0.3F, 0.3F).particles.size() > wounded(0.3F, 1.0F).particles.size());
}

TEST_CASE("a bloodied creature is redder, and drips") {
    const std::string shape = any_creature_shape();
    CAPTURE(shape);
    const RenderList clean = staged_alone({.shape = shape});
    const RenderList bloodied = staged_alone({.shape = shape, .blood = 1.0F});
    CHECK(red_parts(bloodied) > red_parts(clean));
    CHECK(bloodied.particles.size() > clean.particles.size());
}

}  // namespace shadowlight::scene
