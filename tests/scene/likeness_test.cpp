#include "scene/likeness.hpp"

#include "support/catch.hpp"

namespace shadowlight {
namespace {

CreatureKind borrower_with(int health, const std::vector<Hue>& colours = {}) {
    return {.name = "ghoul",
            .borrowed_shape = "brother",
            .borrowed_voice = "brother",
            .health = {.base = health},
            .colours = colours};
}

Mesh mesh_of_kind(const CreatureKind& kind) {
    Stage stage{.eye = {{0.0F, kEyeHeight, -2.0F}}};
    stage_figure(likeness_of(kind), stage);
    return stage.apparitions.at(0).mesh;
}

glm::vec3 colour_of_kind(const CreatureKind& kind) {
    glm::vec3 sum{};
    for (const Vertex& vertex : mesh_of_kind(kind).vertices) sum += vertex.colour;
    return sum / (sum.r + sum.g + sum.b);
}

float height_of_kind(const CreatureKind& kind) {
    float top = 0.0F;
    for (const Vertex& vertex : mesh_of_kind(kind).vertices) top = std::max(top, vertex.position.y);
    return top;
}

}  // namespace

TEST_CASE("kinds that borrow one shape are dyed by their colours, but not brightly") {
    const glm::vec3 red = colour_of_kind(borrower_with(20, {Hue::Red}));
    const glm::vec3 blue = colour_of_kind(borrower_with(20, {Hue::Blue}));
    CHECK(red.r > 1.3F * blue.r);
    CHECK(blue.b > 1.3F * red.b);
    CHECK(red.r < 0.7F);
}

TEST_CASE("the healthier of two borrowers is the taller and the deeper, within bounds") {
    const CreatureKind frail = borrower_with(1);
    const CreatureKind hardy = borrower_with(kGreatestRoll);
    CHECK(height_of_kind(hardy) / height_of_kind(frail) == Approx(1.4).margin(0.1));
    CHECK(pitch_of_kind(frail) / pitch_of_kind(hardy) == Approx(1.5).margin(0.1));
}

TEST_CASE("a kind in its own shape and voice, or with no health and no colours, is left as it was made") {
    const CreatureKind own{.name = "brother", .health = {.base = 500}, .colours = {Hue::Green}};
    for (const CreatureKind& kind : {own, borrower_with(0)}) {
        CHECK(!likeness_of(kind).tint);
        CHECK(likeness_of(kind).stature == 1.0F);
        CHECK(pitch_of_kind(kind) == 1.0F);
    }
}

}  // namespace shadowlight
