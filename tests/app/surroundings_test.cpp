// The files and the screen that the program finds round it.
#include "app/cli/option_values.hpp"
#include "app/player_settings.hpp"
#include "app/window/window.hpp"
#include "files/file_io.hpp"
#include "files/settings_file.hpp"
#include "platform/paths.hpp"
#include "support/catch.hpp"
#include "support/scratch_folder.hpp"

namespace shadowlight::app {

TEST_CASE("the data is found beside the program, or as an installation has it") {
    const ScratchFolder folder;
    CHECK_THROWS(platform::data_folder_near(folder.path() / "shadowlight"));
    folder.write("share/shadowlight/assets/any", "");
    CHECK(platform::data_folder_near(folder.path() / "shadowlight") == folder.path() / "share/shadowlight");
    CHECK(platform::data_folder_near(folder.path() / "bin/shadowlight") == folder.path() / "share/shadowlight");
}

TEST_CASE("a change made in the game is kept, and an option on the command line is not") {
    const ScratchFolder folder;
    const auto file = folder.path() / "config/settings.toml";
    PlayerSettings settings(file, {.fullscreen = true, .quality = settings::Quality::Low});
    CHECK(std::filesystem::exists(file));
    CHECK(settings.current().picture.quality == settings::Quality::Low);
    settings.current().picture.brightness = 1.5F;
    settings.save();
    CHECK(files::read_settings(file).settings.picture == settings::PictureSettings{.brightness = 1.5F});
    CHECK(settings.take_notices().empty());
}

TEST_CASE("settings that cannot be saved give a notice, and stay in effect") {
    const ScratchFolder folder;
    PlayerSettings settings(folder.write("not a folder", "") / "settings.toml", {});
    settings.take_notices();
    settings.current().picture.brightness = 1.5F;
    settings.save();
    CHECK(settings.take_notices().size() == 1);
    CHECK(settings.current().picture.brightness == 1.5F);
}

TEST_CASE("a camera path may have comments and Windows line ends, and a bad line is named") {
    const ScratchFolder folder;
    const auto path = read_camera_path(folder.write("good", "# x z\r\n5.5 20.5\t270 -3\r\n\r\n1,2,3,4 # last"));
    REQUIRE(path.size() == 2);
    CHECK(path[0].pitch == -3.0F);
    CHECK(path[1].z == 2.0F);
    CHECK_THROWS_AS(read_camera_path(folder.write("empty", "\n")), files::FileError);
    const auto bad = folder.write("bad", "1 2 3 4\n\n5,5 20,5 0 0\n");
    CHECK_THROWS_WITH(
        read_camera_path(bad),
        bad.string() + ": line 3: write X and Z in tiles, a yaw, and a pitch from -90 to 90: 5.5 20.5 270 0");
}

TEST_CASE("a click lands on the right pixel of a framebuffer twice the window's size") {
    const input::InputVector pixel = framebuffer_point({100.5, 30.0}, {640, 360}, {1280, 720});
    CHECK((pixel.x == 201.0F && pixel.y == 60.0F));
    CHECK(framebuffer_point({5.0, 5.0}, {0, 0}, {0, 0}).length() == 0.0F);
}

}  // namespace shadowlight::app
