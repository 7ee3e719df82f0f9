// A game for tests to listen to.
#pragma once

#include <concepts>
#include <functional>
#include <set>

#include "audio/sounds.hpp"
#include "audio/soundscape.hpp"
#include "audio/voices.hpp"
#include "content/modes/story_file.hpp"
#include "support/worlds.hpp"

namespace shadowlight {

inline const content::Story& story_of(const std::string& mode) {
    static std::map<std::string, content::Story> stories;
    if (!stories.contains(mode))
        stories[mode] = content::read_story(SHADOWLIGHT_DATA_DIR "/assets/story/" + mode + ".toml");
    return stories[mode];
}

inline const content::Story& escape_story() { return story_of("escape"); }

inline std::string_view caption_of_call(std::string_view voice, const audio::Sound& call) {
    return audio::voices().call(voice, call).sound.caption;
}

// A game of one drawn level in any mode, at normal.
inline rules::World drawn_world_of(const std::string& mode, const levels::Rows& rows,
                                   const rules::StartOverrides& start_overrides = {}) {
    return rules::start_world(content::read_mode(mode, "normal"), 1, levels::level_from_rows(rows), start_overrides);
}

// An open square of floor with the player in the middle, and signs at offsets from them.
inline levels::Rows hall_round_player(const std::vector<std::pair<Cell, char>>& signs = {}, int radius = 10) {
    levels::Rows rows(2 * radius + 1, std::string(2 * radius + 1, '.'));
    rows[radius][radius] = '@';
    for (const auto& [offset, sign] : signs) rows[radius + offset.y][radius + offset.x] = sign;
    return rows;
}

// The player's ears, with captions on.
struct Listener {
    static constexpr float kFrameSeconds = 0.02F;

    explicit Listener(const levels::Rows& rows,
                      const rules::StartOverrides& start_overrides = {.light = rules::Light::Off})
        : Listener(world_from_ascii(rows, "normal", start_overrides)) {}
    // On the generated levels of a seed.
    explicit Listener(std::uint64_t seed) : Listener(generated_world(seed)) {}
    // A template, so that a list of rows in braces is never taken for a World.
    explicit Listener(std::same_as<rules::World> auto played, const content::EventTable& table = content::event_table())
        : world(std::move(played)), soundscape(world, story_of(world.mode.name), settings, table) {
        settings.sound.captions = true;
    }

    void act(const rules::Command& command) { soundscape.present(rules::step(world, command)); }

    void wait(float seconds, const std::function<void(const audio::SoundFrame&)>& each_frame = {}) {
        for (long left = std::lround(seconds / kFrameSeconds); left > 0; --left) {
            const glm::vec2 place = audio::sound_place(world.player.cell);
            soundscape.advance({.position = {place.x, 0.5F, place.y}, .yaw = static_cast<float>(world.player.heading)},
                               kFrameSeconds);
            if (each_frame) each_frame(soundscape.frame());
        }
    }

    std::optional<audio::PlayingSound> hears(std::string_view name) const {
        const std::vector<audio::PlayingSound>& sounds = soundscape.frame().sounds;
        const auto found = std::ranges::find(sounds, name, &audio::PlayingSound::name);
        return found != sounds.end() ? std::optional(*found) : std::nullopt;
    }

    float gain_of(std::string_view name) const { return hears(name) ? hears(name)->gain : 0.0F; }

    std::optional<audio::Caption> reads(std::string_view text) const {
        const std::span<const audio::Caption> captions = soundscape.captions();
        const auto found = std::ranges::find(captions, text, &audio::Caption::text);
        return found != captions.end() ? std::optional(*found) : std::nullopt;
    }

    rules::World world;
    settings::Settings settings;
    audio::Soundscape soundscape;
};

inline std::set<std::string> names_heard(Listener& listener, float seconds) {
    std::set<std::string> names;
    listener.wait(seconds, [&](const audio::SoundFrame& frame) {
        for (const audio::PlayingSound& sound : frame.sounds) names.insert(sound.name);
    });
    return names;
}

}  // namespace shadowlight
