#include "audio/voices.hpp"

#include <set>

#include "content/words/words.hpp"
#include "files/file_io.hpp"
#include "support/catch.hpp"
#include "support/scratch_folder.hpp"

namespace shadowlight::audio {

TEST_CASE("no two voices share a caption, and none has one for a call that it does not make") {
    std::set<std::string_view> captions;
    for (const std::string_view voice : voices().names()) {
        for (const auto& row : sound_table().sounds()) {
            if (!row.second.is_call) continue;
            CAPTURE(voice, row.first);
            const VoicedCall& voiced = voices().call(voice, row.second);
            CHECK(voiced.folder == voice);
            if (voiced.sound.file == row.first)
                CHECK(captions.insert(voiced.sound.caption).second);
            else
                CHECK_FALSE(content::has_own_words(voice, "caption." + row.first));
        }
    }
}

TEST_CASE("a folder with recordings is a voice, and borrows the calls that it lacks") {
    const ScratchFolder mod;
    mod.write("assets/creatures/cave-cricket/sounds/idle-1.ogg", "");
    mod.write("assets/creatures/mute/en.po", "");
    const Voices modded(sound_table(), list_call_files({SHADOWLIGHT_DATA_DIR, mod.path()}));
    CHECK(std::ranges::count(modded.names(), "cave-cricket") == 1);
    CHECK(std::ranges::count(modded.names(), "mute") == 0);

    const auto recording_of = [&](std::string_view voice, std::string_view call) {
        const VoicedCall& voiced = modded.call(voice, sound_named(call));
        return std::string(voiced.folder) + '/' + std::string(voiced.sound.file);
    };
    CHECK(recording_of("cave cricket", "idle") == "cave-cricket/idle");
    CHECK(recording_of("cave cricket", "stir") == "cave-cricket/idle");
    CHECK(recording_of("cave cricket", "warn") == "shadow/warn");
    CHECK(recording_of("cave cricket", "wake") == "shadow/notice");
    CHECK(recording_of("mute", "idle") == "shadow/idle");
    CHECK(modded.call("cave cricket", sound_named("stir")).sound.caption == "something stirs");
}

TEST_CASE("a mod's variants of a sound take the place of all the game's") {
    const ScratchFolder mod;
    const std::filesystem::path bark = mod.write("assets/creatures/hound/sounds/warn-7.ogg", "");
    const SoundFiles files = list_sound_files({SHADOWLIGHT_DATA_DIR, mod.path()});
    CHECK(files.at("hound/warn") == std::vector{bark});
    CHECK(files.at("hound/idle").size() == 3);
}

TEST_CASE("a recording of no call is refused") {
    const ScratchFolder mod;
    mod.write("assets/creatures/cat/sounds/purr-1.ogg", "");
    try {
        const Voices modded(sound_table(), list_call_files({mod.path()}));
        FAIL("the voice was taken");
    } catch (const files::FileError& error) {
        CHECK(std::string(error.what()).find("purr-1.ogg: this is no call") != std::string::npos);
    }
}

}  // namespace shadowlight::audio
