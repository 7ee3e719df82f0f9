// A death as the killer's own model stages it: its clip `kill`, seen from its marker `victim`.
#pragma once

#include "rules/world.hpp"
#include "scene/camera/cutscene.hpp"
#include "scene/creatures/figure.hpp"

namespace shadowlight::scene {

// The player stays where they fell, on the plan, so that the eye is never dragged into rock: the killer makes up for
// whatever way the clip has the victim go.
class DeathScene {
public:
    // Whether what killed the player has a scene of its own. The dark has a shadow's.
    static bool is_staged(const rules::World& world);
    // `killer` is as it was last seen, if it is still on the level.
    DeathScene(const rules::World& world, const std::optional<Figure>& killer, const Pose& eye);

    // `share` is of the cutscene.
    Figure killer_at(float share) const;
    // The usual view of a death, with the camera put where the clip has it.
    CutsceneView directed(CutsceneView view, float share) const;
    // So that it shows with the flashlight low, or out.
    static terrain::PointLight light_at(const Pose& eye, float share);

private:
    // In the killer's own space.
    Pose victim_at(float share) const;

    Figure killer_;  // as the scene begins
    glm::vec2 victim_place_;
    float facing_;
    bool forms_;  // out of the dark, as it was not there before
};

}  // namespace shadowlight::scene
