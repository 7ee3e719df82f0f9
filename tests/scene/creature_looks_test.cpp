#include "scene/creatures/figure.hpp"

#include "support/bodies.hpp"
#include "support/catch.hpp"

namespace shadowlight::scene {
namespace {

rules::CreatureKind borrower_with(int health, const std::vector<rules::Hue>& colours = {}) {
    return {.name = "ghoul",
            .health = {.base = health},
            .borrowed_shape = "brother",
            .borrowed_voice = "brother",
            .colours = colours};
}

// Of a grey hide.
glm::vec3 colour_of_kind(const rules::CreatureKind& kind) {
    const glm::vec4 dye = staged_alone(figure_of(kind)).creatures.at(0).body.dye;
    const glm::vec3 colour = glm::mix(glm::vec3(1.0F), glm::vec3(dye), dye.a);
    return colour / (colour.r + colour.g + colour.b);
}

float height_of_kind(const rules::CreatureKind& kind) { return height_of(figure_of(kind)); }

}  // namespace

TEST_CASE("kinds that borrow one shape are dyed by their colours, but not brightly") {
    const glm::vec3 red = colour_of_kind(borrower_with(20, {rules::Hue::Red}));
    const glm::vec3 blue = colour_of_kind(borrower_with(20, {rules::Hue::Blue}));
    CHECK(red.r > 1.3F * blue.r);
    CHECK(blue.b > 1.3F * red.b);
    CHECK(red.r < 0.7F);
}

TEST_CASE("the healthier of two borrowers is the taller and the deeper, within bounds") {
    const rules::CreatureKind frail = borrower_with(1);
    const rules::CreatureKind hardy = borrower_with(kMaxRoll);
    CHECK(height_of_kind(hardy) / height_of_kind(frail) == Approx(1.4).margin(0.1));
    CHECK(voice_pitch_of(frail) / voice_pitch_of(hardy) == Approx(1.5).margin(0.1));
}

TEST_CASE("a kind in its own shape and voice, or with no health and no colours, is left as it was made") {
    const rules::CreatureKind own{.name = "brother", .health = {.base = 500}, .colours = {rules::Hue::Green}};
    for (const rules::CreatureKind& kind : {own, borrower_with(0)}) {
        CHECK(!figure_of(kind).tint);
        CHECK(figure_of(kind).scale == 1.0F);
        CHECK(voice_pitch_of(kind) == 1.0F);
    }
}

}  // namespace shadowlight::scene
