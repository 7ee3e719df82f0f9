#include <set>

#include "audio/measure.hpp"
#include "support/catch.hpp"
#include "support/listener.hpp"

namespace shadowlight::audio {
namespace {

const std::vector<Clip>& clips_named(const std::string& name) {
    const SoundFiles& files = shipped_sound_files();
    static std::map<std::string, std::vector<Clip>> clips;
    CAPTURE(name);
    REQUIRE(files.contains(name));
    if (!clips.contains(name)) std::ranges::transform(files.at(name), std::back_inserter(clips[name]), decode_clip);
    return clips[name];
}

std::vector<content::Recording> all_speech() {
    std::vector<content::Recording> speech;
    for (const std::string name : {"escape", "night", "endless", "depths", "works"}) {
        const content::Story& story = story_of(name);
        for (const auto& [key, lines] : story.lines) std::ranges::copy(lines, std::back_inserter(speech));
        for (const auto& [item, relic] : story.relics)
            if (!relic.tape.sound.empty()) speech.push_back(relic.tape);
        for (const auto& [level, interlude] : story.interludes) speech.push_back(interlude);
    }
    return speech;
}

std::map<std::string, Sound> sounds_by_file_name() {
    std::map<std::string, Sound> all;
    for (const auto& [name, sound] : sound_table().sounds()) {
        if (!sound.is_call) {
            all.emplace(sound.file, sound);
            continue;
        }
        for (const std::string_view voice : voices().names())
            if (voices().call(voice, sound).sound.file == name) all.emplace(std::string(voice) + '/' + name, sound);
    }
    return all;
}

// How sharply the wave bends at a frame, counting round the end. A click is a bend far sharper than its neighbours'.
int bend_at(const Clip& clip, int frame, int channel) {
    const auto at = [&](int place) {
        return clip.samples[(place + clip.frames()) % clip.frames() * clip.channels + channel];
    };
    return std::abs(at(frame - 1) - 2 * at(frame) + at(frame + 1));
}

}  // namespace

TEST_CASE("the files are exactly the sounds that the game asks for") {
    std::set<std::string> wanted;
    for (const auto& [name, sound] : sounds_by_file_name()) wanted.insert(name);
    for (const content::Recording& recording : all_speech()) wanted.insert(recording.sound);
    std::set<std::string> present;
    for (const auto& [name, files] : shipped_sound_files()) present.insert(name);
    CHECK(present == wanted);
}

TEST_CASE("every sound is audible, unclipped, and over before the soundscape drops it") {
    for (const auto& [name, sound] : sounds_by_file_name()) {
        for (const Clip& clip : clips_named(name)) {
            CAPTURE(name);
            CHECK(peak_of(clip) > -35);
            CHECK(peak_of(clip) < -1);
            if (!sound.is_loop()) CHECK(clip.seconds() <= sound.seconds);
        }
    }
}

TEST_CASE("every call is mono and has variants, three or more of those that are heard most") {
    const std::set<std::string_view> heard_most{"move", "idle", "notice", "warn", "strike", "rock/chip", "rock/breach"};
    for (const auto& [name, sound] : sounds_by_file_name()) {
        if (sound.bus != Bus::Creatures) continue;
        CHECK(clips_named(name).size() >= (heard_most.contains(sound.file) ? 3U : 2U));
        for (const Clip& clip : clips_named(name)) CHECK(clip.channels == 1);
    }
}

TEST_CASE("all that may be played from a place is mono, or it would have no direction") {
    const auto is_in_head = [](std::string_view name) {
        return std::ranges::any_of(std::array{"cave/air_", "defence/bomb", "door/tally", "hourglass/end",
                                              "hourglass/start", "item/amulet", "mind/ringing", "music/", "piece/"},
                                   [name](std::string_view start) { return name.starts_with(start); });
    };
    for (const auto& [name, sound] : sounds_by_file_name()) {
        CAPTURE(name);
        if (is_in_head(name)) continue;
        for (const Clip& clip : clips_named(name)) CHECK(clip.channels == 1);
    }
}

TEST_CASE("no loop clicks at its seam") {
    constexpr int kNeighbours = 400;
    for (const auto& [name, sound] : sounds_by_file_name()) {
        if (!sound.is_loop()) continue;
        for (Clip clip : clips_named(name)) {
            close_loop(clip);
            for (int channel = 0; channel < clip.channels; ++channel) {
                int usual = 0;
                for (int frame = 1; frame < kNeighbours; ++frame)
                    usual = std::max({usual, bend_at(clip, frame, channel), bend_at(clip, -1 - frame, channel)});
                CAPTURE(name, channel);
                CHECK(std::max(bend_at(clip, 0, channel), bend_at(clip, -1, channel)) <= usual);
            }
        }
    }
}

TEST_CASE("each subtitle is timed to its speech") {
    for (const content::Recording& recording : all_speech()) {
        const Clip& clip = clips_named(recording.sound).at(0);
        const auto level_between = [&](int start_ms, int end_ms) {
            const auto sample_at = [&](int ms) {
                return clip.samples.begin() + std::min(clip.frames(), ms * (clip.rate / 1000));
            };
            return level_of({.rate = clip.rate, .samples = {sample_at(start_ms), sample_at(end_ms)}});
        };
        CAPTURE(recording.sound);
        CHECK(clip.seconds() * 1000 == Approx(recording.length_ms).margin(250));
        for (const content::Subtitle& line : recording.subtitles)
            CHECK(level_between(line.start_ms, line.end_ms) >
                  level_between(line.start_ms - 300, line.start_ms - 50) + 12);
    }
}

}  // namespace shadowlight::audio
