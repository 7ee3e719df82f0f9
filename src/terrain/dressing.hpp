// The props on a tile, chosen by scenery or by a chamber's theme.
#pragma once

#include "levels/level.hpp"
#include "terrain/landform.hpp"
#include "terrain/mesh.hpp"

namespace shadowlight::terrain {

// A light that casts no shadows.
struct PointLight {
    glm::vec3 position{};
    float reach = 0.0F;
    glm::vec3 colour{};
};

// Where water gathers and falls.
struct Drip {
    glm::vec3 from{};
    float to_height = 0.0F;
};

// The water of a Fall, which comes over a level lip.
struct Cascade {
    glm::vec3 from{};
    glm::vec3 half_lip{};
    float to_height = 0.0F;
    float flow = 0.0F;
};

// A model, which the scene finds by name.
struct Prop {
    std::string_view name;  // of a file in assets/models/, or of a list in assets/scenery/props.toml
    glm::mat4 transform{1.0F};
    glm::vec3 tint{1.0F};
    std::uint32_t choice = 0;  // picks from the list, and among the model's variants
};

// What stands, hangs and grows on one tile. None of it is in the rules, and none of it is in a walker's way.
struct Dressing {
    Mesh mesh;  // what is fitted to the rock
    std::vector<Prop> props;
    std::vector<PointLight> point_lights;
    std::vector<Drip> drips;
    std::vector<Cascade> cascades;
};

// The same for the same tiles and seed.
Dressing dress_tile(const levels::Level& level, Cell cell, std::uint64_t seed,
                    const Landform& landform = Landform::plain());
// For a tile that must be kept clear: only what passes over it.
Dressing dress_kept_tile(const levels::Level& level, Cell cell, std::uint64_t seed,
                         const Landform& landform = Landform::plain());
// For a tile that has just been dug: nothing has had time to be built or to grow there.
Dressing dress_dug_tile(const levels::Level& level, Cell cell, std::uint64_t seed,
                        const Landform& landform = Landform::plain());

// What a chamber was once for. Chambers are all cut in one rock, and this tells one from the next.
enum class Theme : std::uint8_t { Store, Ossuary, Grotto, Shrine, Geode };
inline constexpr int kThemeCount = 5;

// Any five levels in a row have all five.
Theme theme_of(std::uint64_t seed, int level_number);
// For the furniture of a level that is no chamber.
Theme theme_of(levels::Scenery scenery);

// What hangs over a chamber's tile, and lies about on it.
Dressing dress_chamber_tile(const levels::Level& level, Cell cell, std::uint64_t seed, Theme theme,
                            const Landform& landform = Landform::plain());
// Adds the obstacle or decoration, if the tile is one.
void add_furniture(const levels::Level& level, Cell cell, std::uint64_t seed, Theme theme, Dressing& dressing,
                   const Landform& landform = Landform::plain());
// Adds what stands against its wall, if there is room.
void add_fitting(const levels::Level& level, Cell cell, std::uint64_t seed, Theme theme, Dressing& dressing,
                 const Landform& landform = Landform::plain());

}  // namespace shadowlight::terrain
