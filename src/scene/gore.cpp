#include "scene/gore.hpp"

#include "scene/easing.hpp"

namespace shadowlight {
namespace {

constexpr Material kFreshBlood{{0.05F, 0.0015F, 0.001F}, 0.5F};
constexpr Material kPooledBlood{{0.016F, 0.0007F, 0.0006F}, 0.5F, 0.0F, 0.2F};

Particle drop_of_blood(glm::vec3 position, float radius, float stretch) {
    return {.position = position,
            .radius = radius,
            .glow = 0.4F * kFreshBlood.colour,
            .opacity = 0.95F,
            .stretch = stretch};
}

// Where the drop from `source` has got to, and how much it is drawn out.
std::pair<glm::vec3, float> falling_from(glm::vec3 source, float time) {
    const float age = glm::fract(1.3F * time);
    return {source * glm::vec3(1.0F, 1.0F - age * age, 1.0F), 1.5F + 5.0F * age};
}

}  // namespace

void stain_with_grime(const Anatomy& anatomy, Mesh& body) {
    constexpr glm::vec3 kOilAndRust{0.36F, 0.24F, 0.16F};
    if (!anatomy.is_soiled) return;
    float along = 0.0F;  // by the order of the vertices, so that the blotches stay put in any pose
    for (Vertex& vertex : body.vertices) {
        along += 1.0F;
        const float blotch = ramp(-0.2F, 1.0F, std::sin(0.83F * along) * std::sin(0.19F * along));
        if (vertex.finish.y == 0.0F) vertex.colour *= glm::mix(glm::vec3(1.0F), kOilAndRust, blotch);
        for (const Joint& hollow : anatomy.hollows)
            vertex.colour *= ramp(0.5F, 1.0F, glm::distance(vertex.position, hollow.position) / hollow.radius);
    }
}

void stain_with_blood(const Figure& figure, const Anatomy& anatomy, Mesh& body) {
    if (figure.blood <= 0.0F) return;
    std::vector<glm::vec3> sources = anatomy.weapons;
    sources.push_back(anatomy.heart);
    Dice dice(5);  // a model's vertices come in the same order in any pose, so the splashes stay put
    for (Vertex& vertex : body.vertices) {
        const float splash = dice.between(0.8F, 1.5F);
        float wet = 0.0F;
        for (const glm::vec3 source : sources) {
            // It runs down.
            glm::vec3 offset = vertex.position - source;
            offset.y *= offset.y < 0.0F ? 0.6F : 1.8F;
            wet = std::max(wet, figure.blood * ramp(0.22F, 0.14F, splash * glm::length(offset)));
        }
        vertex.colour = glm::mix(vertex.colour, glm::min(kFreshBlood.colour, 5.0F * vertex.colour), wet);
    }
}

void stain_with_wounds(const Figure& figure, const Anatomy& anatomy, Mesh& body) {
    constexpr std::size_t kVerticesPerGash = 5;
    if (figure.wounds <= 0.0F || !anatomy.bleeds) return;
    Dice dice(6);
    float opens_at = 0.0F;
    for (std::size_t index = 0; index < body.vertices.size(); ++index) {
        if (index % kVerticesPerGash == 0) opens_at = dice.between(0.0F, 2.4F);
        glm::vec3& colour = body.vertices[index].colour;
        colour = glm::mix(colour, glm::min(kFreshBlood.colour, 3.0F * colour),
                          ramp(opens_at, opens_at + 0.1F, figure.wounds));
    }
}

void add_spurt(const Figure& figure, const Anatomy& anatomy, Stage& stage) {
    constexpr int kDrops = 36;
    if (figure.spurt <= 0.0F || figure.spurt >= 1.0F) return;
    Dice dice(static_cast<std::uint64_t>(1000.0F * figure.wounds));
    const glm::vec3 forward = at_height(toward_bearing(figure.facing), 0.0F);
    for (int drop = 0; drop < kDrops; ++drop) {
        const glm::vec3 flight = dice.spread({0.45F, 0.3F, 0.45F}) + 0.15F * forward + 0.25F * kUp;
        const glm::vec3 position = anatomy.heart + 0.12F * forward + flight * std::sqrt(figure.spurt) -
                                   0.9F * figure.spurt * figure.spurt * kUp;
        const float radius = dice.between(0.005F, 0.016F) * ramp(1.0F, 0.7F, figure.spurt);
        Particle blood = drop_of_blood(position, radius, 1.0F + 2.0F * figure.spurt);
        blood.glow *= 4.0F;  // it flies through the heart of the beam
        stage.particles.push_back(
            anatomy.bleeds ? blood : Particle{.position = position, .radius = radius, .reflectance = 0.08F});
    }
}

void add_drips(const Figure& figure, const Anatomy& anatomy, Stage& stage) {
    float time = figure.time;
    for (const glm::vec3 leak : anatomy.leaks) {
        const auto [position, stretch] = falling_from(leak, time += 0.31F);
        stage.particles.push_back({.position = position, .radius = 0.004F, .reflectance = 0.3F, .stretch = stretch});
    }
    if (figure.blood < 0.5F) return;
    for (const glm::vec3 weapon : anatomy.weapons) {
        const auto [position, stretch] = falling_from(weapon, time += 0.31F);
        stage.particles.push_back(drop_of_blood(position, 0.007F, stretch));
    }
}

void add_spilt_blood(const Figure& figure, const Anatomy& anatomy, Stage& stage) {
    if (figure.fall <= 0.0F || !anatomy.bleeds) return;
    Dice dice(cell_at(figure.place), 2);
    const float spread = figure.fall * ramp(1.0F, 0.5F, figure.buried);
    for (int puddle = 0; puddle < 5; ++puddle) {
        const glm::vec3 middle = at_height(figure.place, 0.004F) + dice.spread({0.22F, 0.0F, 0.22F});
        const float size = spread * dice.between(0.1F, 0.22F) + 0.001F;
        Modeller(stage.moving)
            .of(kPooledBlood)
            .at(middle)
            .lathe({{size, 0.0F}, {0.85F * size, 0.02F}, {0.0F, 0.022F}}, 10);
    }
    for (int drop = 0; drop < 30 && figure.fall < 1.0F; ++drop) {
        const glm::vec3 flight = dice.spread({0.5F, 0.4F, 0.5F}) + (0.6F - figure.fall) * kUp;
        stage.particles.push_back(
            drop_of_blood(anatomy.heart + flight * std::sqrt(figure.fall), dice.between(0.006F, 0.016F), 1.4F));
    }
}

}  // namespace shadowlight
