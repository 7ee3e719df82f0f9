// Geometry on the screen, where y grows downward and angles are degrees clockwise from up.
#pragma once

#include <glm/common.hpp>
#include <glm/geometric.hpp>
#include <glm/trigonometric.hpp>
#include <glm/vec2.hpp>

#include <cmath>

#include "grid/cell.hpp"
#include "grid/random.hpp"

namespace shadowlight::ui {

using Point = glm::vec2;

struct Rect {
    Point low{};
    Point high{};

    static Rect around(Point centre, Point size) { return {centre - size / 2.0F, centre + size / 2.0F}; }
    Point centre() const { return (low + high) / 2.0F; }
    Point size() const { return high - low; }
    bool contains(Point p) const { return p.x >= low.x && p.y >= low.y && p.x < high.x && p.y < high.y; }
};

inline Point toward(float degrees) { return {std::sin(glm::radians(degrees)), -std::cos(glm::radians(degrees))}; }
inline float bearing_of(Point offset) { return glm::degrees(std::atan2(offset.x, -offset.y)); }
inline Point right_of(Point direction) { return {-direction.y, direction.x}; }
// The same angle, from -180 to 180.
inline float signed_angle(float degrees) { return std::remainder(degrees, 360.0F); }

inline Point centre_of_tile(Cell cell) { return Point(cell.x, cell.y) + 0.5F; }
inline Cell tile_under(Point p) { return {static_cast<int>(std::floor(p.x)), static_cast<int>(std::floor(p.y))}; }

// Jitter for hand-drawn lines: the same every frame for one place and one `stream_id`.
class JitterRng {
public:
    explicit JitterRng(Cell place, int stream_id = 0)
        : random_(Random::stream(static_cast<std::uint64_t>(place.x) * kRowLength + static_cast<std::uint64_t>(place.y),
                                 static_cast<std::uint64_t>(stream_id))) {}

    float between(float low, float high) {
        return glm::mix(low, high, static_cast<float>(random_.below(kSteps)) / kSteps);
    }
    Point within(float reach) { return Point{between(-reach, reach), between(-reach, reach)}; }

private:
    static constexpr std::uint64_t kRowLength = 1U << 20U;
    static constexpr int kSteps = 1 << 16;
    Random random_;
};

}  // namespace shadowlight::ui
