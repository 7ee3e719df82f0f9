#include "scene/camera/title_camera.hpp"

#include <algorithm>

namespace shadowlight::scene {
namespace {

constexpr float kTitleCameraEaseSeconds = 0.8F;
constexpr float kTitleCameraLongestDrift = 1.6F;
constexpr float kTitleCameraStandOff = 3.0F;  // from the far wall, which the beam would bleach
constexpr int kTitleCameraBearingStep = 15;

float open_distance(const levels::Level& level, glm::vec2 from, float bearing) {
    constexpr float kStride = 0.25F;
    float distance = 0.0F;
    while (distance < terrain::kViewDistance &&
           levels::is_open(level.tile_at(terrain::cell_at(from + terrain::toward_bearing(bearing) * distance))))
        distance += kStride;
    return distance;
}

// Of a fan of rays, so that a hall counts for more than a crack.
float depth_of_view(const levels::Level& level, glm::vec2 from, float bearing) {
    float sum = 0.0F;
    for (const float aside : {-24.0F, -12.0F, -4.0F, 4.0F, 12.0F, 24.0F})
        sum += std::sqrt(open_distance(level, from, bearing + aside));
    return sum;
}

}  // namespace

TitleCamera::TitleCamera(Scene& scene) : scene_(scene), origin_(terrain::plan_of(scene.eye().position)) {
    const levels::Level& level = scene.shown_level();
    for (int degrees = 0; degrees < 360; degrees += kTitleCameraBearingStep) {
        const auto bearing = static_cast<float>(degrees);
        if (depth_of_view(level, origin_, bearing) > depth_of_view(level, origin_, bearing_)) bearing_ = bearing;
    }
    reach_ = std::clamp(open_distance(level, origin_, bearing_) - kTitleCameraStandOff, 0.0F, kTitleCameraLongestDrift);
    point_camera();
    scene_.settle();
}

void TitleCamera::advance(float seconds) {
    if (is_at_rest()) return;
    seconds_awake_ = std::max(0.0F, seconds_awake_ - seconds);
    pace_ = std::clamp(pace_ + (seconds_awake_ > 0.0F ? seconds : -seconds) / kTitleCameraEaseSeconds, 0.0F, 1.0F);
    time_ += pace_ * seconds;
    point_camera();
    scene_.advance(pace_ * seconds);
}

// The periods have no common measure, so the search never quite repeats.
void TitleCamera::point_camera() {
    const glm::vec2 place =
        origin_ + terrain::toward_bearing(bearing_) * reach_ * 0.5F * (1.0F - std::cos(0.11F * time_));
    scene_.place(place.x, place.y);
    scene_.aim(bearing_ + 21.0F * std::sin(0.23F * time_) + 5.0F * std::sin(0.61F * time_),
               1.0F + 7.0F * std::sin(0.17F * time_) + 1.5F * std::sin(0.83F * time_));
}

}  // namespace shadowlight::scene
