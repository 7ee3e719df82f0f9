// A game for tests to watch.
#pragma once

#include <functional>

#include "scene/scene.hpp"
#include "support/worlds.hpp"

namespace shadowlight {

inline constexpr float kViewFrameSeconds = 1.0F / 60.0F;

struct Viewer {
    explicit Viewer(World start) : world(std::move(start)) {}
    explicit Viewer(const Rows& rows, const Outset& outset = {}) : Viewer(world_from_ascii(rows, "normal", outset)) {}

    void act(const Command& command) { scene.present(step(world, command)); }
    const Stage& stage() { return scene.stage(16.0F / 9.0F); }

    void wait(float seconds, const std::function<void()>& each_frame = {}) {
        for (long left = std::lround(seconds / kViewFrameSeconds); left > 0; --left) {
            scene.advance(kViewFrameSeconds);
            if (each_frame) each_frame();
        }
    }

    // Moves the player beside the first tile of a kind, and returns the step on to it.
    Step stand_beside(Tile tile) {
        const Level& level = world.level();
        const Cell target =
            level.tiles.area().cells_where([&](Cell cell) { return level.tile_at(cell) == tile; }).at(0);
        const Direction way = *std::ranges::find_if(
            kDirections, [&](Direction direction) { return is_open(level.tile_at(target - offset_of(direction))); });
        world.player.cell = target - offset_of(way);
        scene.place(middle_of(world.player.cell).x, middle_of(world.player.cell).y);
        return stride(way);
    }

    float distance_from_player() const {
        return glm::distance(plan_of(scene.eye().position), middle_of(world.player.cell));
    }

    World world;
    Settings settings;
    Scene scene{world, settings};
};

}  // namespace shadowlight
