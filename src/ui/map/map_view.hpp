#pragma once

#include <optional>

#include "rules/event.hpp"
#include "ui/animation.hpp"
#include "ui/draw/canvas.hpp"
#include "ui/frame_state.hpp"
#include "ui/hud/markers.hpp"
#include "ui/map/legend.hpp"
#include "ui/map/map_memory.hpp"
#include "ui/map/sheet.hpp"

namespace shadowlight::ui {

// The 2D view of the game. It draws only the tiles on the screen, so its cost does not depend on the level's size.
class MapView {
public:
    explicit MapView(const ModeFeatures& features) : features_(features) {}

    void present(const rules::World& world, const rules::Perception& perception, const rules::Events& events);
    // Lets the sheet drift after the player, and each creature glide to its tile.
    void advance(const FrameState& frame_state, float seconds);
    void settle(const FrameState& frame_state);

    void draw(Canvas& canvas, const FrameState& frame_state);
    // Where the player was last drawn, in pixels.
    Point player_pixel() const { return player_pixel_; }
    const Legend& legend() const { return legend_; }
    const MapMemory& memory() const { return memory_; }

private:
    // An event that leaves ink on the sheet for a moment.
    template <typename Kind>
    struct TimedEvent {
        Kind event{};
        Fade fade{.fade_in = 0.0F, .fade_out = 0.0F};
    };

    void enter_level(const rules::World& world);

    ModeFeatures features_;
    int level_number_ = 0;
    std::optional<Cell> exit_;  // of that level, seen or not
    MapMemory memory_;
    MapCamera camera_;
    Legend legend_;
    CreatureTweens tweens_;
    TimedEvent<rules::MissileFired> shot_;
    TimedEvent<rules::TerrainChanged> blast_;
    DamageNumbers damage_numbers_;
    Point player_pixel_{};
    float seconds_to_arrival_ = 0.0F;  // early in a climb or a restart the world has moved on, and the eye has not
};

}  // namespace shadowlight::ui
