// What is marked over the view and the map: the crosshair, health bars, damage numbers and threats.
#pragma once

#include <functional>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "rules/event.hpp"
#include "rules/player/perception.hpp"
#include "rules/world.hpp"
#include "scene/fixtures/machinery.hpp"
#include "ui/animation.hpp"
#include "ui/draw/canvas.hpp"
#include "ui/frame_state.hpp"
#include "ui/hud/widget.hpp"

namespace shadowlight::ui {

// What the player can tell of their next arrow.
struct Aim {
    std::optional<Cell> target;  // the creature that it would kill, if that is in sight
};

// Nothing without an arrow.
std::optional<Aim> aim_of(const rules::World& world, const rules::Perception& perception);

// Four ticks round a point, which close into a red ring for a shot that would hit.
void draw_crosshair(Canvas& canvas, Point at, float radius, bool would_hit);

// Only one that is lit and hurt has a bar.
bool shows_health(const rules::World& world, const rules::Creature& creature);

// What is left of it in `colour`, from the left of the bar, on a dark ground.
inline void draw_health_bar(Canvas& canvas, Rect bar, const rules::Creature& creature, Colour colour) {
    const float share = static_cast<float>(creature.health) / static_cast<float>(std::max(creature.full_health, 1));
    canvas.fill({bar.low - 1.5F, bar.high + 1.5F}, faded(kSoot, 0.75F));
    canvas.fill(bar, faded(kChalk, 0.22F));
    canvas.fill({bar.low, {glm::mix(bar.low.x, bar.high.x, std::min(share, 1.0F)), bar.high.y}}, colour);
}

// What each roll came to, drifting up from whoever it was aimed at.
class DamageNumbers {
public:
    // Where a number on that tile starts, if it is on the screen.
    using Projection = std::function<std::optional<Point>(Cell)>;

    void present(const rules::World& world, const rules::Events& events);
    void advance(float seconds);
    void settle();

    // Those that were aimed at the player start from `player`.
    void draw(Canvas& canvas, const Projection& place_of, Point player, float size) const;

private:
    struct Number {
        std::optional<Cell> target;  // nothing for the player
        std::string text;
        Colour colour{};
        bool is_word = false;
        Fade fade;
    };

    std::vector<Number> numbers_;
};

struct ThreatRing {
    Point centre{};
    Point radii{};
    float up = 0.0F;           // the bearing at its top
    bool open_at_top = false;  // what is straight ahead can be seen, and a mark would only hide it
};

// Shows which side a blow came from, as claw marks, and where the next is gathering, as a pale arc.
class ThreatMarkers {
public:
    void present(const rules::World& world, const rules::Events& events);
    void advance(float seconds);
    void settle();

    void draw(Canvas& canvas, const ThreatRing& ring) const;

private:
    struct Hit {
        float bearing = 0.0F;
        Fade fade;
    };

    std::vector<Hit> hits_;
    std::vector<float> warnings_;  // their bearings
};

// What is marked on things in the first-person view, where they stand.

struct ViewCamera {
    scene::Pose eye;
    float field_of_view = 0.0F;  // from the top of the screen to its bottom
    const terrain::Landform* landform = &terrain::Landform::plain();

    // From the middle of the screen, if the place is in front of the eye. Both `place` and `height` are in tiles.
    std::optional<Point> project(const Canvas& canvas, Point place, float height) const;
};

// How opaque words may be there: 1 if they are well clear of every creature in the view, and 0 if they would cover one.
float clear_of_creatures(const Canvas& canvas, const HudFrame& frame, Rect words);

// The markers on creatures. The picture lags the rules, so each waits until the eye can see its place.
class WorldMarkers {
public:
    void present(const rules::World& world, const rules::Events& events);
    void advance(float seconds) { opened_.advance(seconds); }
    void settle() { opened_ = {}; }

    // Each creature's health over its head.
    void draw_health(Canvas& canvas, const ViewCamera& camera, const FrameState& frame_state,
                     std::span<const rules::Creature> creatures) const;
    // The line of each shot that is about to fly.
    void draw_aim(Canvas& canvas, const ViewCamera& camera, const rules::World& world) const;

private:
    bool is_hidden(const levels::Level& level, const ViewCamera& camera, Point place) const;

    scene::TileTimers opened_;    // of bulkheads
    std::vector<float> heights_;  // of each kind's bar
};

}  // namespace shadowlight::ui
