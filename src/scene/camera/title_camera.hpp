#pragma once

#include "scene/scene.hpp"

namespace shadowlight::scene {

// The camera behind the title: it drifts down the longest open view while its beam searches from side to side. Left
// alone it slows to a stop, after which the picture costs nothing.
class TitleCamera {
public:
    static constexpr float kSecondsAwake = 15.0F;

    // Puts the scene's camera at its starting place, at rest. The scene must outlive it.
    explicit TitleCamera(Scene& scene);

    // The player has touched something.
    void wake() { seconds_awake_ = kSecondsAwake; }
    void stop() { seconds_awake_ = 0.0F; }
    // Moves the camera, and lets the scene's own time pass, unless it is at rest.
    void advance(float seconds);
    bool is_at_rest() const { return pace_ == 0.0F && seconds_awake_ == 0.0F; }

private:
    void point_camera();

    Scene& scene_;
    glm::vec2 origin_;
    float bearing_ = 0.0F;
    float reach_ = 0.0F;  // of the drift, in tiles
    float time_ = 0.0F;
    float pace_ = 0.0F;  // of time, 0 to 1
    float seconds_awake_ = 0.0F;
};

}  // namespace shadowlight::scene
