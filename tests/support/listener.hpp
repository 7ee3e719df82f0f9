// A game for tests to listen to.
#pragma once

#include <concepts>
#include <functional>
#include <set>

#include "files/story_file.hpp"
#include "scene/sound/chamber_sounds.hpp"
#include "scene/sound/fight_sounds.hpp"
#include "scene/sound/plant_sounds.hpp"
#include "scene/sound/soundscape.hpp"
#include "scene/sound/voices.hpp"
#include "support/worlds.hpp"

namespace shadowlight {

inline const Story& story_of(const std::string& mode) {
    static std::map<std::string, Story> stories;
    if (!stories.contains(mode)) stories[mode] = read_story(SHADOWLIGHT_DATA_DIR "/assets/story/" + mode + ".toml");
    return stories[mode];
}

inline const Story& escape_story() { return story_of("escape"); }

// Those that it has recordings of its own for.
inline std::vector<Sound> calls_made_by(const Voice& voice) {
    std::vector<Sound> calls(sounds::kCalls.begin(), sounds::kCalls.end());
    calls.insert(calls.end(), sounds::kSleepCalls.begin(), sounds::kSleepCalls.end());
    std::erase_if(calls, [&](const Sound& call) { return voice.recording_for(call) != call.name; });
    return calls;
}

// All that are neither calls nor scenery.
inline std::vector<Sound> plain_sounds() {
    std::vector<Sound> all(sounds::kOthers.begin(), sounds::kOthers.end());
    all.insert(all.end(), sounds::kOfChambers.begin(), sounds::kOfChambers.end());
    all.insert(all.end(), sounds::kOfFights.begin(), sounds::kOfFights.end());
    all.insert(all.end(), sounds::kOfPlants.begin(), sounds::kOfPlants.end());
    for (const GearSound& gear : sounds::kGear) all.push_back(gear.sound);
    return all;
}

// A game of one drawn level in any mode, at normal.
inline World drawn_world_of(const std::string& mode, const Rows& rows, const Outset& outset = {}) {
    return start_world(read_mode(SHADOWLIGHT_DATA_DIR "/assets/modes", mode, "normal"), 1, level_from_rows(rows),
                       outset);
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
        : Listener(world_from_ascii(rows, "normal", outset)) {}
    // On the generated levels of a seed.
    explicit Listener(std::uint64_t seed) : Listener(generated_world(seed)) {}
    // A template, so that a list of rows in braces is never taken for a World.
    explicit Listener(std::same_as<World> auto played) : world(std::move(played)) { settings.sound.captions = true; }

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

    std::optional<Caption> reads(std::string_view text) const {
        const std::span<const Caption> captions = soundscape.captions();
        const auto found = std::ranges::find(captions, text, &Caption::text);
        return found != captions.end() ? std::optional(*found) : std::nullopt;
    }

    World world;
    Settings settings;
    Soundscape soundscape{world, story_of(world.mode.name), settings};
};

inline std::set<std::string> names_heard(Listener& listener, float seconds) {
    std::set<std::string> names;
    listener.wait(seconds, [&](const SoundFrame& frame) {
        for (const PlayingSound& sound : frame.sounds) names.insert(sound.name);
    });
    return names;
}

}  // namespace shadowlight
