#pragma once

#include <optional>

#include "rules/world.hpp"
#include "scene/camera/cutscene.hpp"
#include "scene/easing.hpp"
#include "scene/models/hand.hpp"
#include "scene/render_list.hpp"
#include "scene/walk_path.hpp"
#include "settings/settings.hpp"
#include "terrain/distance_field.hpp"

namespace shadowlight::scene {

// The flashlight and the hand that holds it: they trail the gaze, and the bulb warms, browns and gutters.
class Flashlight {
public:
    void press_switch() { since_switch_ = 0.0F; }
    void crank() { since_crank_ = 0.0F; }
    void change_battery() { since_battery_ = 0.0F; }
    // For a while it all but goes out, whatever its charge.
    void flicker() { since_flicker_ = 0.0F; }
    void advance(const rules::World& world, const Pose& eye, const WalkPath& walk, float seconds,
                 const settings::ComfortSettings& comfort);

    // Never inside the rock.
    Spotlight spotlight(const rules::World& world, const Pose& eye, const terrain::DistanceField& field,
                        const CutsceneView& cutscene_view) const;
    void draw_hand(const Pose& eye, const Spotlight& spotlight, const CutsceneView& cutscene_view,
                   RenderList& render_list);

private:
    // Modelled about its own middle, and again only when its pose changes.
    terrain::Mesh hand_;
    std::optional<HandPose> hand_pose_;

    float time_ = 0.0F;
    float yaw_ = 0.0F;
    float pitch_ = 0.0F;
    glm::vec2 sway_{};    // degrees
    float shake_ = 0.0F;  // degrees, while cranking
    float strength_ = 0.0F;
    float focus_ = 0.0F;
    float lowered_ = 0.0F;
    float failing_ = 0.0F;
    float gutter_ = 0.0F;
    bool is_moved_by_cutscenes_ = true;
    float since_switch_ = kLongAgo;
    float since_crank_ = kLongAgo;
    float since_battery_ = kLongAgo;
    float since_flicker_ = kLongAgo;
};

}  // namespace shadowlight::scene
