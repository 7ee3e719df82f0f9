// A game for tests to listen to.
#pragma once

#include <functional>

#include "files/story_file.hpp"
#include "scene/sound/soundscape.hpp"
#include "support/worlds.hpp"

namespace shadowlight {

inline const Story& escape_story() {
    static const Story story = read_story(SHADOWLIGHT_DATA_DIR "/assets/story/escape.toml");
    return story;
}

inline std::vector<Sound> calls_made_by(const CreatureKind& kind) {
    std::vector<Sound> calls(sounds::kCalls.begin(), sounds::kCalls.end());
    if (kind.sleeps) calls.insert(calls.end(), sounds::kSleepCalls.begin(), sounds::kSleepCalls.end());
    return calls;
}

// An open square of floor with the player in the middle, and signs at offsets from them.
inline Rows hall_round_player(const std::vector<std::pair<Cell, char>>& signs = {}, int radius = 10) {
    Rows rows(2 * radius + 1, std::string(2 * radius + 1, '.'));
    rows[radius][radius] = '@';
    for (const auto& [offset, sign] : signs) rows[radius + offset.y][radius + offset.x] = sign;
    return rows;
}

// The player's ears, with captions on.
struct Listener {
    static constexpr float kFrameSeconds = 0.02F;

    explicit Listener(const Rows& rows, const Outset& outset = {.light = Light::Off})
        : world(world_from_ascii(rows, "normal", outset)) {
        settings.sound.captions = true;
    }
    // On the generated levels of a seed.
    explicit Listener(std::uint64_t seed) : world(generated_world(seed)) { settings.sound.captions = true; }

    void act(const Command& command) { soundscape.present(step(world, command)); }

    void wait(float seconds, const std::function<void(const SoundFrame&)>& each_frame = {}) {
        for (long left = std::lround(seconds / kFrameSeconds); left > 0; --left) {
            const glm::vec2 place = sound_place(world.player.cell);
            soundscape.advance({.position = {place.x, 0.5F, place.y}, .yaw = static_cast<float>(world.player.heading)},
                               kFrameSeconds);
            if (each_frame) each_frame(soundscape.frame());
        }
    }

    std::optional<PlayingSound> hears(std::string_view name) const {
        const std::vector<PlayingSound>& sounds = soundscape.frame().sounds;
        const auto found = std::ranges::find(sounds, name, &PlayingSound::name);
        return found != sounds.end() ? std::optional(*found) : std::nullopt;
    }

    float gain_of(std::string_view name) const { return hears(name) ? hears(name)->gain : 0.0F; }

    World world;
    Settings settings;
    Soundscape soundscape{world, escape_story(), settings};
};

}  // namespace shadowlight
