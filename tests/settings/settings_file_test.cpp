#include "files/settings_file.hpp"

#include <future>
#include <locale>

#include "content/words/words.hpp"
#include "files/file_io.hpp"
#include "settings/bindings.hpp"
#include "settings/setting_table.hpp"
#include "support/catch.hpp"
#include "support/scratch_folder.hpp"

namespace shadowlight::settings {
namespace {

bool says(const std::string& text, const std::string& words) { return text.find(words) != std::string::npos; }

files::LoadedSettings read_typed(const std::string& text) {
    const ScratchFolder folder;
    return files::read_settings(folder.write("settings.toml", text));
}

std::string after_brightening(const std::string& text) {
    const ScratchFolder folder;
    const auto file = folder.write("settings.toml", text);
    files::update_settings(file, {}, {.picture = {.brightness = 1.3F}}, content::tr);
    CHECK(files::read_settings(file).settings.picture.brightness == 1.3F);
    return folder.read("settings.toml");
}

}  // namespace

TEST_CASE("a brightness check that has been passed is kept, in a file that did not know of it") {
    const ScratchFolder folder;
    const auto file = folder.write("settings.toml", "version = 1\n[picture]\nvsync = false\n");
    files::update_settings(file, {}, {.picture = {.brightness_checked = true}}, content::tr);
    CHECK(files::read_settings(file).settings.picture == PictureSettings{.vsync = false, .brightness_checked = true});
}

TEST_CASE("a version 1 file is read") {
    const std::filesystem::path sample = SHADOWLIGHT_TESTS_DIR "/settings/samples/version-1.toml";
    const files::LoadedSettings read = files::read_settings(sample);
    CHECK(read.problems.empty());
    CHECK(read.settings.picture == PictureSettings{.quality = Quality::Medium,
                                                   .brightness = 1.25F,
                                                   .field_of_view = 80.0F,
                                                   .hud_scale = 1.5F,
                                                   .fullscreen = true,
                                                   .vsync = false,
                                                   .frame_cap = 60,
                                                   .text_scale = 1.25F,
                                                   .minimap = true});
    CHECK(read.settings.comfort.step_seconds == 0.25F);
    CHECK(read.settings.sound.music == 0.0F);
    CHECK(read.settings.sound.device == "Écouteurs \"USB\"");
    // It changes every setting that it names, and the others keep their defaults.
    const std::string text = files::read_bytes(sample, 1U << 16U);
    for (const Setting& setting : setting_table()) {
        const bool is_named = says(text, "\n" + std::string(setting.name) + " =");
        if (setting.get != nullptr) CHECK((setting.get(read.settings) != setting.get({})) == is_named);
    }
    CHECK(
        read.settings.controls.rebound ==
        decltype(ControlSettings::rebound){{{Action::Forward, InputDevice::Keyboard}, {Control::I, Control::MouseLeft}},
                                           {{Action::Crank, InputDevice::Keyboard}, {Control{'\\'}}},
                                           {{Action::Journal, InputDevice::Keyboard}, {}},
                                           {{Action::CycleLight, InputDevice::Gamepad}, {Control::PadRightTrigger}}});
}

TEST_CASE("each setting survives the file at both ends of its range, and disturbs no other") {
    const ScratchFolder folder;
    const auto file = folder.path() / "new/settings.toml";
    Settings settings;
    for (const Setting& setting : setting_table()) {
        if (setting.get == nullptr) continue;
        for (const double value : {setting.range.least, setting.range.most}) {
            const Settings before = settings;
            setting.set(settings, value);
            files::update_settings(file, before, settings, content::tr);
            const files::LoadedSettings read = files::read_settings(file);
            CHECK(read.problems.empty());
            for (const Setting& other : setting_table())
                if (other.get != nullptr) CHECK(other.get(read.settings) == other.get(settings));
        }
    }
}

TEST_CASE("bindings and a device's name survive the file, and a reset is kept") {
    const ScratchFolder folder;
    const auto file = folder.write("settings.toml", "[keys]\ncrank = [\n  \"T\",\n]  # mine\nback = [oops\n");
    const Settings before = files::read_settings(file).settings;
    Settings after = before;
    after.sound.device = "Łódź \"hi-fi\" \\ 5.1\t#2";
    rebind(after.controls, {Control{'\\'}, Action::Crank}, 1);
    rebind(after.controls, {Control::PadLeftTrigger, Action::Back}, 0);
    files::update_settings(file, before, after, content::tr);
    CHECK(files::read_settings(file).settings.controls.rebound == after.controls.rebound);
    CHECK(files::read_settings(file).settings.sound.device == after.sound.device);
    files::update_settings(file, after, {}, content::tr);
    CHECK(folder.read("settings.toml").starts_with("[keys]\ncrank = \"default\"  # mine\nback = [oops\n"));
}

TEST_CASE("a bad binding is reported with its line, and keeps its default") {
    const std::string bad = GENERATE("\"é\"", "[\"W\", 3]", "W", "\"LT\"", "\"\"", R"(["1", "2", "3", "4", "5"])");
    const files::LoadedSettings read = read_typed("[keys]\nback = " + bad + "\n");
    CHECK(read.settings.controls.rebound.empty());
    REQUIRE(read.problems.size() == 1);
    CHECK(says(read.problems[0], "line 2: back must be a list of up to 4 keys, named as on a US keyboard"));
}

TEST_CASE("a clash in the file is reported") {
    const files::LoadedSettings read = read_typed("[buttons]\nwait = \"x\"\n");
    REQUIRE(read.problems.size() == 1);
    CHECK(says(read.problems[0], "line 2: X is bound to both wait and flashlight; using it for flashlight"));
}

TEST_CASE("nesting and size past the limits are refused, and nesting within them does no harm") {
    const auto nested = [](int dots, int lines) {
        std::string key = "a";
        for (int dot = 0; dot < dots; ++dot) key += ".a";
        std::string text = "x = [\n";
        for (int line = 0; line < lines; ++line) text += "{" + key + " = [\n";
        for (int line = 0; line < lines; ++line) text += "]}\n";
        return text + "]\n";
    };
    CHECK(says(read_typed(nested(16, 126)).problems.at(0), "there is no setting called x"));
    CHECK(says(read_typed(nested(17, 1)).problems.at(1), "line 2: the line nests too deeply"));
    CHECK(says(read_typed(nested(240, 126)).problems.at(0), "this is not a settings file"));
    CHECK(says(read_typed(nested(0, 5000)).problems.at(0), "this is not a settings file"));
    CHECK(says(read_typed(std::string(70000, '\n')).problems.at(0), "is longer than 65536 bytes"));
}

TEST_CASE("a locale with a decimal comma changes nothing") {
    struct DecimalComma : std::numpunct<char> {
        char do_decimal_point() const override { return ','; }
    };
    const std::locale usual = std::locale::global(std::locale(std::locale(), new DecimalComma));
    CHECK(after_brightening("[picture]\nbrightness = 0.75\n") == "[picture]\nbrightness = 1.3\n");
    std::locale::global(usual);
}

TEST_CASE("two copies of the game that save at once keep each other's changes") {
    const ScratchFolder folder;
    const auto file = folder.path() / "settings.toml";
    const auto keep_changing = [&](const Setting* setting) {
        Settings settings;
        int lost = 0;
        for (const double stop : stops_of(*setting)) {
            const Settings before = settings;
            setting->set(settings, stop);
            files::update_settings(file, before, settings, content::tr);
            lost += setting->get(files::read_settings(file).settings) != setting->get(settings) ? 1 : 0;
        }
        return lost;
    };
    auto other = std::async(std::launch::async, keep_changing, find_setting("sound", "music"));
    CHECK(keep_changing(find_setting("sound", "voice")) == 0);
    CHECK(other.get() == 0);
}

TEST_CASE("a new file explains each setting and each action") {
    const ScratchFolder folder;
    files::update_settings(folder.path() / "settings.toml", {}, {}, content::tr);
    const std::string text = folder.read("settings.toml");
    CHECK(says(text, "# Keep a corner of the map in sight: true or false.\nminimap = false\n"));
    CHECK(says(text, "# Step left: usually [\"A\"].\nstep_left = \"default\"\n"));
}

TEST_CASE("a missing or empty file gives the defaults without complaint") {
    CHECK(files::read_settings(ScratchFolder().path() / "settings.toml").problems.empty());
    CHECK(read_typed("").problems.empty());
}

TEST_CASE("a bad value is reported with its line, and costs nothing else") {
    const std::string bad = GENERATE("9", "-1", "nan", "inf", "\"bright\"", "true", "1,5", "bright", "", "[1", "\"1");
    const files::LoadedSettings read = read_typed("[picture]\nvsync = false\nbrightness = " + bad + "\n");
    CHECK(read.settings.picture == PictureSettings{.vsync = false});
    REQUIRE(read.problems.size() == 1);
    CHECK(says(read.problems[0], "settings.toml: line 3: brightness must be a number from 0.5 to 2; using 1"));
}

TEST_CASE("every problem in a file is reported, in order") {
    const files::LoadedSettings read = read_typed(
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

TEST_CASE("a choice may be in capitals, but a number or a switch may not be in quotes") {
    const files::LoadedSettings read =
        read_typed("[picture]\nbrightness = \"1.5\"\nvsync = \"false\"\nquality = \"HIGH\"\n");
    CHECK(read.settings.picture == PictureSettings{.quality = Quality::High});
    REQUIRE(read.problems.size() == 2);
    CHECK(says(read.problems[0], "line 2: brightness must be a number"));
    CHECK(says(read.problems[1], "line 3: vsync must be true or false"));
}

TEST_CASE("a file in another encoding is reported with its line, and never written over") {
    const std::string bytes = "[picture]\n# caf\xE9\nbrightness = 2\n";
    const ScratchFolder folder;
    const auto file = folder.write("settings.toml", bytes);
    CHECK(
        says(files::read_settings(file).problems.at(0), "line 2: a character here is not in UTF-8. Save it as UTF-8"));
    CHECK_THROWS_AS(files::update_settings(file, {}, {.picture = {.vsync = false}}, content::tr), files::FileError);
    CHECK(folder.read("settings.toml") == bytes);
}

TEST_CASE("a newer version's file is read as far as it is understood") {
    const files::LoadedSettings read = read_typed("version = 2\n[picture]\nsmell = true\nbrightness = 2\n");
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
    CHECK(files::read_settings(file).problems.size() == 1);
    CHECK_THROWS_AS(files::update_settings(file, {}, {.picture = {.vsync = false}}, content::tr), files::FileError);
    CHECK(folder.read("settings.toml") == prose);
}

}  // namespace shadowlight::settings
