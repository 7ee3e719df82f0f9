#pragma once

#include <glm/gtc/type_precision.hpp>

#include <span>
#include <vector>

#include "terrain/field_window.hpp"

namespace shadowlight::terrain {

// A light that stays where it is, and that walls, shut doors and machines cast shadows from.
struct RoomLight {
    glm::vec3 position{};
    glm::vec3 colour{};  // linear, times its strength
    int reach = 0;
    bool is_shaded = false;  // so that it shines only downward
    Area room;               // what it lights by bouncing, too

    // The share of it that comes straight to a point, if nothing is between. As in shaders/lamplight.glsl.
    float direct_at(glm::vec3 point) const;

    bool operator==(const RoomLight& other) const {
        return position == other.position && colour == other.colour && reach == other.reach;
    }
};

// The sum of any number of room lights at each point round the eye, for shaders/lamplight.glsl. It wraps as the
// distance field does, and its texels are in the same order. Each light's shadows are worked out once and kept, so one
// that flickers costs only the adding up.
class LightVolume {
public:
    static constexpr int kTexelsPerTile = 2;
    static constexpr int kSide = FieldWindow::kTiles * kTexelsPerTile;
    static constexpr int kLayers = 10;
    static constexpr float kBottom = -0.75F;
    static constexpr float kMaxBrightness = 8.0F;

    // Returns whether anything has changed.
    bool update(const levels::Level& level, glm::vec2 centre, std::span<const RoomLight> lights);

    // The square root of the light's share of kMaxBrightness.
    std::span<const glm::u8vec4> amounts() const { return amounts_; }
    // The mean of the directions from which it comes, with 128 for 0.
    std::span<const glm::u8vec4> directions() const { return directions_; }
    // Of the texel that holds a point.
    static std::size_t index_of(glm::vec3 point);

    // Of one light, of unit strength: the way to it times what comes straight from it, and in w all that comes.
    using Column = std::array<glm::vec4, kLayers>;

private:
    static constexpr std::size_t kTexels = std::size_t{kSide} * kSide * kLayers;

    struct CachedLight {
        RoomLight light;
        std::uint64_t obstacles = 0;  // differs whenever its shadows would
        Cell first;                   // texel
        Grid<Column> columns;
    };

    void accumulate();

    std::vector<CachedLight> cached_lights_;
    std::optional<Cell> home_;
    std::vector<glm::u8vec4> amounts_;
    std::vector<glm::u8vec4> directions_;
};

}  // namespace shadowlight::terrain
