// What the interface is showing, and what it reads from the game each frame.
#pragma once

#include <cstdint>
#include <span>
#include <string_view>

#include "audio/sound_frame.hpp"
#include "input/prompts.hpp"
#include "input/steering.hpp"
#include "rules/world.hpp"
#include "scene/pose.hpp"

namespace shadowlight::ui {

// The pages that the rest of the game tells apart.
enum class Screen : std::uint8_t { Title, Play, Pause, Help, Journal, Inventory, Creatures, End, Other };
enum class View : std::uint8_t { FirstPerson, Map };

// All that the interface reads from the rest of the game, for one frame.
struct FrameState {
    const rules::World& world;
    const input::Prompts& prompts;
    scene::Pose eye;
    float screen_fade = 0.0F;  // as Scene::screen_fade
    bool has_ended = false;    // as Scene::has_ended
    std::span<const audio::Caption> captions;
    std::string_view subtitle;
    input::MovePreview move_preview;
    bool is_opening = false;  // as Scene::is_opening
};

}  // namespace shadowlight::ui
