#include "files/settings_file.hpp"

#include "files/text_file.hpp"
#include "settings/setting_table.hpp"
#include "support/catch.hpp"
#include "support/scratch_folder.hpp"

namespace shadowlight {
namespace {

bool says(const std::string& text, const std::string& words) { return text.find(words) != std::string::npos; }

SettingsRead read_typed(const std::string& text) {
    const ScratchFolder folder;
    return read_settings(folder.write("settings.toml", text));
}

std::string after_brightening(const std::string& text) {
    const ScratchFolder folder;
    const auto file = folder.write("settings.toml", text);
    update_settings(file, {}, {.picture = {.brightness = 1.3F}});
    CHECK(read_settings(file).settings.picture.brightness == 1.3F);
    return folder.read("settings.toml");
}

}  // namespace

TEST_CASE("each setting has a name of its own, a default in range, and a place in the manual") {
    const std::string manual = read_text(SHADOWLIGHT_TESTS_DIR "/../docs/settings.md", 100000);
    for (const Setting& setting : setting_table()) {
        INFO(setting.name);
        CHECK(std::ranges::count(setting_table(), setting.name, &Setting::name) == 1);
        CHECK((setting.get({}) >= setting.least && setting.get({}) <= setting.most));
        CHECK(says(manual, "`" + std::string(setting.name) + "`"));
    }
}

TEST_CASE("a version 1 file is read") {
    const SettingsRead read = read_settings(SHADOWLIGHT_TESTS_DIR "/settings/samples/version-1.toml");
    CHECK(read.problems.empty());
    CHECK(read.settings.picture == PictureSettings{.quality = Quality::Medium,
                                                   .brightness = 1.25F,
                                                   .field_of_view = 80.0F,
                                                   .hud_scale = 1.5F,
                                                   .fullscreen = true,
                                                   .vsync = false,
                                                   .frame_cap = 60});
    CHECK(read.settings.comfort.step_seconds == 0.25F);
    CHECK(read.settings.sound.music == 0.0F);
    CHECK(read.settings.controls.keymap == Keymap::Original);
}

TEST_CASE("each setting survives the file at both ends of its range, and disturbs no other") {
    const ScratchFolder folder;
    const auto file = folder.path() / "new/settings.toml";
    Settings settings;
    for (const Setting& setting : setting_table()) {
        for (const double value : {setting.least, setting.most}) {
            const Settings before = settings;
            setting.set(settings, value);
            update_settings(file, before, settings);
            const SettingsRead read = read_settings(file);
            CHECK(read.problems.empty());
            for (const Setting& other : setting_table()) CHECK(other.get(read.settings) == other.get(settings));
        }
    }
}

TEST_CASE("a missing or empty file gives the defaults without complaint") {
    CHECK(read_settings(ScratchFolder().path() / "settings.toml").problems.empty());
    CHECK(read_typed("").problems.empty());
}

TEST_CASE("a bad value is reported with its line, and costs nothing else") {
    const std::string bad = GENERATE("9", "-1", "nan", "inf", "\"bright\"", "true", "1,5", "bright", "", "[1", "\"1");
    const SettingsRead read = read_typed("[picture]\nvsync = false\nbrightness = " + bad + "\n");
    CHECK(read.settings.picture == PictureSettings{.vsync = false});
    REQUIRE(read.problems.size() == 1);
    CHECK(says(read.problems[0], "settings.toml: line 3: brightness must be a number from 0.5 to 2; using 1"));
}

TEST_CASE("every problem in a file is reported, in order") {
    const SettingsRead read = read_typed(
        "music = 0\n[picture]\nquality = high\nframe_cap = 59.5\nbrightnes = 2\nvsync = false\nvsync = true\n"
        "hud_scale = 2\n");
    CHECK(read.settings.picture == PictureSettings{.hud_scale = 2.0F, .vsync = false});
    REQUIRE(read.problems.size() == 5);
    CHECK(says(read.problems[0], "line 1: music belongs under [sound]"));
    CHECK(says(read.problems[1], R"(line 3: quality must be one of "auto", "low")"));
    CHECK(says(read.problems[2], "line 4: frame_cap must be a whole number"));
    CHECK(says(read.problems[3], "line 5: there is no setting called brightnes"));
    CHECK(says(read.problems[4], "line 7: "));
}

TEST_CASE("a file saved on Windows reads like any other") {
    std::string utf16 = "\xFF\xFE";
    for (const char letter : std::string("[sound]\r\nmusic = 0.5")) utf16 += {letter, '\0'};
    for (const std::string& text : {std::string("\xEF\xBB\xBF[sound]\r\nmusic = 0.5\r\n"), utf16}) {
        CHECK(read_typed(text).problems.empty());
        CHECK(read_typed(text).settings.sound.music == 0.5F);
    }
}

TEST_CASE("a newer version's file is read as far as it is understood") {
    const SettingsRead read = read_typed("version = 2\n[picture]\nsmell = true\nbrightness = 2\n");
    CHECK(read.problems.empty());
    CHECK(read.settings.picture.brightness == 2.0F);
}

TEST_CASE("saving changes one value, and keeps comments, unknown keys and mistakes") {
    CHECK(after_brightening("# mine\n[picture]\nbrightness=0.75   # café\nsmell = 3\nvsync = nope\n") ==
          "# mine\n[picture]\nbrightness=1.3   # café\nsmell = 3\nvsync = nope\n");
    CHECK(after_brightening("picture = { \"é\" = 1, brightness = 2 }") ==
          "picture = { \"é\" = 1, brightness = 1.3 }\n");
    CHECK(after_brightening("[picture]\nbrightness = 1,5\n") ==
          "[picture]\nbrightness = 1.3  # was: brightness = 1,5\n");
    CHECK(after_brightening("[picture]\n[sound]\n") == "[picture]\nbrightness = 1.3\n[sound]\n");
    CHECK(after_brightening("[sound]\n") == "[sound]\n\n[picture]\nbrightness = 1.3\n");
    CHECK(after_brightening("picture.vsync = false\n") == "picture.brightness = 1.3\npicture.vsync = false\n");
}

TEST_CASE("what is not a settings file is reported once, and never written over") {
    std::string prose;
    for (int line = 0; line < 100; ++line) prose += "Dear diary, it is dark.\n";
    const ScratchFolder folder;
    const auto file = folder.write("settings.toml", prose);
    CHECK(read_settings(file).problems.size() == 1);
    CHECK_THROWS_AS(update_settings(file, {}, {.picture = {.vsync = false}}), FileError);
    CHECK(folder.read("settings.toml") == prose);
}

}  // namespace shadowlight
