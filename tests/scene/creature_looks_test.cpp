#include "scene/creatures/figure.hpp"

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

terrain::Mesh mesh_of_kind(const rules::CreatureKind& kind) {
    RenderList render_list{.eye = {{0.0F, terrain::kEyeHeight, -2.0F}}};
    draw_figure(figure_of(kind), render_list);
    return render_list.creatures.at(0).mesh;
}

glm::vec3 colour_of_kind(const rules::CreatureKind& kind) {
    glm::vec3 sum{};
    for (const terrain::Vertex& vertex : mesh_of_kind(kind).vertices) sum += vertex.colour;
    return sum / (sum.r + sum.g + sum.b);
}

float height_of_kind(const rules::CreatureKind& kind) {
    float top = 0.0F;
    for (const terrain::Vertex& vertex : mesh_of_kind(kind).vertices) top = std::max(top, vertex.position.y);
    return top;
}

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
