#include "audio/sounds.hpp"

#include "files/file_io.hpp"
#include "files/names.hpp"
#include "support/catch.hpp"
#include "support/scratch_folder.hpp"

namespace shadowlight::audio {
namespace {

constexpr const char* kTableInMod = "assets/sounds/sounds.toml";

// What a mod with these rows, from line 2 on, is refused with.
std::string refusal_of(const std::string& rows) {
    const ScratchFolder mod;
    mod.write(kTableInMod, "version = 1\n" + rows);
    try {
        const SoundTable table({SHADOWLIGHT_DATA_DIR, mod.path()});
    } catch (const files::FileError& error) {
        return error.what();
    }
    return {};
}

}  // namespace

TEST_CASE("every sound that the code names is defined") {
    constexpr std::string_view kAsking = "sound_named(\"";
    int names = 0;
    for (const auto& entry : std::filesystem::recursive_directory_iterator(SHADOWLIGHT_TESTS_DIR "/../src")) {
        if (!entry.is_regular_file()) continue;
        const std::string code = files::read_text(entry.path(), 1'000'000);
        for (std::size_t at = code.find(kAsking); at != std::string::npos; at = code.find(kAsking, at)) {
            at += kAsking.size();
            const std::string name = code.substr(at, code.find('"', at) - at);
            CAPTURE(entry.path(), name);
            CHECK(has_sound(name));
            ++names;
        }
    }
    CHECK(names > 0);
}

TEST_CASE("every effect, scenery and theme has its sounds") {
    for (std::size_t effect = 0; effect < files::kEffectNames.size(); ++effect)
        CHECK(!sound_table().of(static_cast<rules::Effect>(effect)).is_loop());
    for (std::size_t index = 0; index < files::kSceneryNames.size(); ++index) {
        const ScenerySounds& scenery = sounds_of(static_cast<levels::Scenery>(index));
        CHECK((scenery.air.is_loop() && !scenery.step.is_loop() && !scenery.drip.is_loop()));
    }
    for (std::size_t index = 0; index < files::kMusicThemeNames.size(); ++index) {
        const ThemeMusic& theme = music_of(static_cast<content::MusicTheme>(index));
        CHECK((theme.bed.is_loop() && !theme.victory.is_loop()));
    }
}

TEST_CASE("a sound is found by its name, and an unknown name is an error that gives it") {
    const Sound& key = sound_named("take_key");
    CHECK(key.file == "item/key");
    CHECK(key.caption == "a key jingles");
    CHECK(&key == &sound_named("take_key"));
    CHECK_FALSE(has_sound("kazoo"));
    CHECK_THROWS_WITH(sound_named("kazoo"), "assets/sounds/sounds.toml: there is no sound called \"kazoo\". Add it.");
}

TEST_CASE("a mod adds and replaces rows, and leaves the rest") {
    const ScratchFolder mod;
    mod.write(kTableInMod, R"(version = 1
[sound]
dread = { file = "mine/drone", bus = "music", loops = true }
kazoo = { file = "mine/kazoo", echo = 0.25, seconds = 1.5 }
[effect]
haste = "kazoo"
)");
    const SoundTable table({SHADOWLIGHT_DATA_DIR, mod.path()});
    CHECK(table.of(content::MusicTheme::Requiem).bed.file == "mine/drone");
    CHECK(table.of(rules::Effect::Haste).echo == 0.25F);
    CHECK(table.named("kazoo").seconds == 1.5F);
    CHECK(table.named("bump").file == "player/bump");
}

TEST_CASE("a bad row of sounds is refused with its line") {
    const auto [rows, problem] = GENERATE(table<std::string, std::string>({
        {"sound.x = 3", "sound.x must be a table"},
        {"sound.x = { echo = 1 }", "sound.x.file is missing"},
        {"sound.x = { file = 'a/b', echo = 9 }", "from 0 to 2"},
        {"sound.x = { file = 'a/b', bus = 'tram' }", "music or ambience"},
        {"sound.x = { file = 'a/b', ecko = 1 }", "ecko means nothing"},
        {"sound.x = { file = 'a/b', caption = 'news' }", "msgid \"caption.x\""},
        {"sound.warn = { file = 'a/b' }", "under [call]"},
        {"call.bump = {}", "under [sound]"},
        {"call.purr = { stand_in = 'bump' }", "the name of a [call]"},
        {"effect.tickle = 'bump'", "named none, soothe"},
        {"theme.dread = { bed = 'kazoo', victory = 'hooter' }", "the name of a [sound]"},
    }));
    const std::string refusal = refusal_of(rows);
    CAPTURE(rows, refusal);
    CHECK(refusal.find("sounds.toml: line 2") != std::string::npos);
    CHECK(refusal.find(problem) != std::string::npos);
}

}  // namespace shadowlight::audio
