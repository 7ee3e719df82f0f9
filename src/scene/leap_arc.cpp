#include "scene/leap_arc.hpp"

#include "scene/easing.hpp"

namespace shadowlight {
namespace {

constexpr float kRunUpTiles = 0.35F;
constexpr float kSkidTiles = 0.3F;
constexpr float kVeerTiles = 0.22F;

// A parabola between two points, each a share of the flight and a height, which bows up by `lift`.
float hop_height(glm::vec2 start, glm::vec2 end, float lift, float flight) {
    const float along = (flight - start.x) / (end.x - start.x);
    return glm::mix(start.y, end.y, along) + 4.0F * lift * along * (1.0F - along);
}

float leap_height(LeapKind kind, float flight) {
    constexpr glm::vec2 kTakeOff{0.0F, 0.0F};
    constexpr glm::vec2 kTouchDown{1.0F, 0.0F};
    constexpr glm::vec2 kInMidAir{LeapArc::kSecondLeap, 0.06F};
    constexpr glm::vec2 kOnToWall{LeapArc::kMeetsWall, 0.26F};
    constexpr glm::vec2 kOffWall{LeapArc::kLeavesWall, 0.18F};
    switch (kind) {
        case LeapKind::Single: return hop_height(kTakeOff, kTouchDown, 0.3F, flight);
        case LeapKind::Double:
            return flight < kInMidAir.x ? hop_height(kTakeOff, kInMidAir, 0.24F, flight)
                                        : hop_height(kInMidAir, kTouchDown, 0.4F, flight);
        case LeapKind::WallKick: break;
    }
    if (flight < kOnToWall.x) return hop_height(kTakeOff, kOnToWall, 0.07F, flight);
    return flight < kOffWall.x ? hop_height(kOnToWall, kOffWall, 0.13F, flight)
                               : hop_height(kOffWall, kTouchDown, 0.22F, flight);
}

}  // namespace

float LeapArc::flight_at(float share) const {
    const auto length = static_cast<float>(tiles());
    return (share * length - kRunUpTiles) / (length - kRunUpTiles - kSkidTiles);
}

glm::vec3 LeapArc::offset_at(float flight) const {
    return at_height(vector_of(offset_of(path.wall)) * kVeerTiles * on_wall_at(flight),
                     leap_height(path.kind, glm::clamp(flight, 0.0F, 1.0F)));
}

glm::vec3 LeapArc::place_at(float flight) const {
    const float gone = glm::mix(kRunUpTiles, static_cast<float>(tiles()) - kSkidTiles, flight);
    return at_height(middle_of(from) + vector_of(offset_of(path.direction)) * gone, 0.0F) + offset_at(flight);
}

float LeapArc::on_wall_at(float flight) const {
    return path.kind == LeapKind::WallKick ? ramp(0.0F, kMeetsWall, flight) * ramp(1.0F, kLeavesWall, flight) : 0.0F;
}

}  // namespace shadowlight
