// A game for tests to watch.
#pragma once

#include <functional>

#include "scene/scene.hpp"
#include "support/worlds.hpp"

namespace shadowlight::scene {

inline constexpr float kViewFrameSeconds = 1.0F / 60.0F;

struct Viewer {
    explicit Viewer(rules::World start, const content::EventTable& table = content::event_table())
        : world(std::move(start)), scene(world, settings, table) {}
    explicit Viewer(const levels::Rows& rows, const rules::StartOverrides& start_overrides = {})
        : Viewer(world_from_ascii(rows, "normal", start_overrides)) {}

    void act(const rules::Command& command) { scene.present(rules::step(world, command)); }
    const RenderList& render_list() { return scene.render_list(16.0F / 9.0F); }

    void wait(float seconds, const std::function<void()>& each_frame = {}) {
        for (long left = std::lround(seconds / kViewFrameSeconds); left > 0; --left) {
            scene.advance(kViewFrameSeconds);
            if (each_frame) each_frame();
        }
    }

    // Moves the player beside the first tile of a kind, and returns the step on to it.
    rules::Step stand_beside(levels::Tile tile) {
        const levels::Level& level = world.level();
        const Cell target =
            level.tiles.area().cells_where([&](Cell cell) { return level.tile_at(cell) == tile; }).at(0);
        const Direction way = *std::ranges::find_if(kDirections, [&](Direction direction) {
            return levels::is_open(level.tile_at(target - offset_of(direction)));
        });
        world.player.cell = target - offset_of(way);
        scene.place(terrain::middle_of(world.player.cell).x, terrain::middle_of(world.player.cell).y);
        return stride(way);
    }

    // Of a player who stands still on dry ground where the eye is.
    float standing_height() const {
        return scene.landform().ground_at(terrain::plan_of(scene.eye().position)).steadied(terrain::kEyeHeight);
    }

    float distance_from_player() const {
        return glm::distance(terrain::plan_of(scene.eye().position), terrain::middle_of(world.player.cell));
    }

    rules::World world;
    settings::Settings settings;
    Scene scene;
};

}  // namespace shadowlight::scene
