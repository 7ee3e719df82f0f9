#include <numeric>
#include <set>

#include "app/client/game_client.hpp"
#include "app/new_game.hpp"
#include "app/window/screenshot_writer.hpp"
#include "app/window/window.hpp"
#include "scene/landforms.hpp"
#include "support/catch.hpp"
#include "window/running_game.hpp"

namespace shadowlight {
namespace {

constexpr glm::ivec2 kSmallPicture{160, 90};

struct SmallClient {
    std::vector<std::uint8_t> pixels() const {
        const glm::ivec2 size = window.framebuffer_size();
        std::vector<std::uint8_t> green(static_cast<std::size_t>(size.x) * size.y);
        glPixelStorei(GL_PACK_ALIGNMENT, 1);
        glReadPixels(0, 0, size.x, size.y, GL_GREEN, GL_UNSIGNED_BYTE, green.data());
        return green;
    }

    long total_light() const {
        const std::vector<std::uint8_t> green = pixels();
        return std::accumulate(green.begin(), green.end(), 0L);
    }

    VirtualDisplay display;
    app::Window window{
        {.use = app::WindowRequest::Use::Capture, .size = app::WindowSize{kSmallPicture.x, kSmallPicture.y}}};
    render::OffscreenFrame frame{kSmallPicture};
    settings::Settings settings;
    app::GameClient client{app::new_game({.seed = 1}), settings};
};

Words screenshot_to(const std::filesystem::path& file, const std::string& program = SHADOWLIGHT_PROGRAM) {
    return {program, "screenshot", "--out", file, "--seed", "1", "--size", "160x90"};
}

// Mesa, under a name that the game does not know.
Words on_plain_driver() { return {"env", "force_gl_renderer=Another"}; }

double decibels_between(const std::string& one, const std::string& other) {
    return std::stod(run_to_end({"compare", "-metric", "PSNR", one, other, "null:"}).output);
}

// An open floor with the player in one corner, and whatever `sign_at` puts on it.
template <typename SignAt>
std::string square_map(int side, SignAt sign_at) {
    std::string text;
    for (int y = 0; y < side; ++y) {
        for (int x = 0; x < side; ++x) text += x + y == 0 ? '@' : sign_at(x, y);
        text += '\n';
    }
    return text;
}

// What ImageMagick makes of a picture, as one number.
double measure_picture(const Words& steps, const std::string& expression) {
    return std::stod(output_of(Words{"convert"} + steps + Words{"-format", "%[fx:" + expression + "]", "info:"}));
}

}  // namespace

TEST_CASE_METHOD(SmallClient, "a menu is drawn only when it changes") {
    const auto check_menu = [&] {
        client.settle();
        CHECK(client.draw(kSmallPicture, {}));
        const std::vector<std::uint8_t> first = pixels();
        client.advance(1.0F);
        CHECK_FALSE(client.draw(kSmallPicture, {}));
        client.ui().handle(settings::Action::MenuDown);
        CHECK(client.draw(kSmallPicture, {}));
        client.ui().handle(settings::Action::MenuUp);
        CHECK(client.draw(kSmallPicture, {}));
        CHECK((pixels() == first));
    };
    check_menu();
    client.begin_game();
    CHECK(client.draw(kSmallPicture, {}));
    CHECK(client.draw(kSmallPicture, {}));
    client.ui().pause();
    check_menu();
}

TEST_CASE_METHOD(SmallClient, "the brightness setting changes the picture, behind a menu too") {
    client.begin_game();
    if (GENERATE(false, true)) client.ui().pause();
    client.draw(kSmallPicture, {});
    const long usual = total_light();
    settings.picture.brightness = 2.0F;
    client.draw(kSmallPicture, {});
    CHECK(total_light() > usual);
}

TEST_CASE_METHOD(SmallClient, "with the light off, a wall can be told from the floor") {
    const ScratchFolder folder;
    const std::string hall = "\n#########\n#.......#\n#.......#\n#...@...#\n#......^#\n#########\n";
    const std::string scenery = GENERATE("wet-rock", "dripstone", "old-mine");
    const std::filesystem::path map = folder.write("hall.cave", "scenery: " + scenery + hall);
    // The bands below are where the wall's foot is if the ground before it is level, dry and of ordinary height.
    const auto is_plain_ahead = [&](std::uint64_t seed) {
        const terrain::Landform landform = scene::landform_of(app::new_game({.seed = seed, .map = map}));
        const terrain::Form form = landform.form_at({4.0F, 2.0F});
        const float climb = landform.lift({3.5F, 0.0F, 1.0F}).y - landform.lift({4.5F, 0.0F, 3.5F}).y;
        return std::abs(climb) < 0.08F && form.pools + form.stream + form.stoop + form.pits + form.talus < 0.05F;
    };
    std::uint64_t seed = 1;
    while (!is_plain_ahead(seed)) ++seed;
    CAPTURE(scenery, seed);
    client.load(session::Session(app::new_game({.seed = seed, .map = map})));
    client.begin_game();
    client.apply(rules::CycleLight{});
    REQUIRE(client.world().player.light == rules::Light::Off);
    for (int tenth = 0; tenth < 60; ++tenth) client.advance(0.1F);
    client.draw(kSmallPicture, {}, false);

    const std::vector<std::uint8_t> green = pixels();
    const auto light_of_band = [&](int lowest_row) {  // left of the hand
        double sum = 0.0;
        for (int y = lowest_row; y < lowest_row + 10; ++y)
            for (int x = 30; x < 90; ++x) sum += green[y * kSmallPicture.x + x];
        return sum / 600.0;
    };
    const double floor = light_of_band(10);
    CHECK(floor > 10.0);
    CHECK(light_of_band(32) > 1.1 * floor);
}

TEST_CASE_METHOD(SmallClient, "the roof of a drawn room is dark, and the sky shows only up its ladder's shaft") {
    const ScratchFolder folder;
    const std::string scenery = GENERATE("wet-rock", "dripstone", "old-mine", "crypt", "plant");
    CAPTURE(scenery);
    const std::string room = square_map(21, [](int x, int y) { return x == 9 && y == 10 ? '^' : '.'; });
    client.load(session::Session(
        app::new_game({.seed = 1, .map = folder.write("room.cave", "scenery: " + scenery + "\n" + room)})));
    client.begin_game();
    const auto white_pixels = [&](float x, float yaw, float pitch) {
        client.scene().place(x, 10.5F);
        client.scene().aim(yaw, pitch);
        client.settle();
        client.draw(kSmallPicture, {.hand = false}, false);
        return std::ranges::count_if(pixels(), [](std::uint8_t green) { return green > 235; });
    };
    if (scenery != "crypt") CHECK(white_pixels(9.5F, 90.0F, 80.0F) > 20);  // a winding stair hides it
    CHECK(white_pixels(11.5F, 90.0F, 20.0F) < 20);
}

TEST_CASE_METHOD(SmallClient, "a picture is taken without the hidden window's own pixels") {
    client.begin_game();
    if (GENERATE(false, true)) client.ui().pause();
    client.draw(kSmallPicture, {.quality = GENERATE(settings::Quality::High, settings::Quality::Auto), .scale = 0.5F});
    const app::Screenshot first = app::capture_frame(kSmallPicture);
    CHECK(std::ranges::max(first.pixels) > 100);

    glBindFramebuffer(GL_FRAMEBUFFER, 0);
    glClearColor(1.0F, 0.0F, 1.0F, 1.0F);
    glClear(GL_COLOR_BUFFER_BIT);
    CHECK((app::capture_frame(kSmallPicture).pixels == first.pixels));
}

TEST_CASE("in a large picture a lone beam does not stripe the floor, and no prop is a hole in the haze") {
    const VirtualDisplay display;
    const ScratchFolder folder;
    const std::string map = SHADOWLIGHT_TESTS_DIR "/data/long-gallery.cave";
    const auto shoot = [&](const std::string& name, const std::string& without) {
        std::string file = folder.path() / name;
        output_of({SHADOWLIGHT_PROGRAM, "screenshot", "--mode", "night", "--seed", "9104", "--map", map, "--size",
                   "1080x1080", "--without", without, "--out", file});
        return file;
    };
    const std::string shadowed = shoot("shadowed.png", "hud");
    const std::string plain = shoot("plain.png", "hud,shadow-map");
    const std::string bare_floor = "[200x70+300+770]";
    CHECK(measure_picture({shadowed + bare_floor}, "mean") > 0.98 * measure_picture({plain + bare_floor}, "mean"));
    const std::string far_passage = "[200x160+490+470]";
    CHECK(measure_picture({shadowed + far_passage}, "minima") > 0.05);
}

TEST_CASE("a flare throws a creature's shadow on the wall, and a lamp on the floor") {
    const Words by_flare{"--set", "light=high", "--keys", "df--", "--pose", "8,6.3,55,0"};
    const Words by_lamp{"--set", "light=off", "--pose", "3.5,2.5,115,-15"};
    const std::string flare_room =
        "#############\n#...........#\n#...........#\n#...........#\n#@x.......M.#\n#...........#\n#...........#\n";
    const std::string lamp_room = "###########\n#.........#\n#.........#\n#!@..M....#\n#.........#\n#.........#\n";
    struct View {
        std::string quality;
        std::string room;
        Words options;
        std::string shadow;
    };
    const View view = GENERATE_COPY(values<View>({
        {"low", flare_room, by_flare, "[10x32+183+72]"},
        {"high", lamp_room, by_lamp, "[16x10+176+106]"},
        {"ultra", lamp_room, by_lamp, "[16x10+176+106]"},
    }));
    const VirtualDisplay display;
    const ScratchFolder folder;
    const auto light_with = [&](char creature) {
        std::string map = "scenery: plant\nheading: 90\n" + view.room;
        std::ranges::replace(map, 'M', creature);
        const std::string file = folder.path() / "shot.png";
        output_of(Words{SHADOWLIGHT_PROGRAM, "screenshot", "--mode", "works", "--seed", "1", "--map",
                        folder.write("room.cave", map), "--size", "320x180", "--quality", view.quality, "--without",
                        "hud,hand", "--out", file} +
                  view.options);
        return measure_picture({file + view.shadow}, "mean");
    };
    CAPTURE(view.quality);
    CHECK(light_with('M') < 0.75 * light_with('.'));
}

TEST_CASE("the view's memory does not grow with the size of a plant") {
    using SignAt = char (*)(int, int);
    const auto [what, sign_at] = GENERATE(table<std::string, SignAt>({
        {"bare floor", [](int /*x*/, int /*y*/) { return '.'; }},
        {"lit machines", [](int x, int y) { return x == 3 && y == 0 ? '!' : (x % 3 == 2 && y % 3 == 2 ? '%' : '.'); }},
        {"rooms",
         [](int x, int y) { return x % 11 < 10 && y % 11 < 10 ? '.' : (x % 11 == 2 || y % 11 == 2 ? '/' : '#'); }},
    }));
    const std::string view = GENERATE("first-person", "map");
    const VirtualDisplay display;
    const ScratchFolder folder;
    const auto peak_for = [&, signs = sign_at](int side) {
        const Words options{"--mode", "works", "--view",
                            view,     "--map", folder.write("plant.cave", square_map(side, signs))};
        Process game(screenshot_to(folder.path() / "shot.png") + options, folder.path() / "log");
        REQUIRE(game.wait() == 0);
        return game.peak_kilobytes();
    };
    CAPTURE(what, view);
    const long small = peak_for(100);
    CHECK(peak_for(1000) < small * 5 / 4);
}

TEST_CASE_METHOD(SmallClient, "sizes with no room in them do no harm") {
    client.begin_game();
    client.draw(kSmallPicture, {});
    const std::vector<std::uint8_t> before = pixels();
    CHECK_FALSE(client.draw({0, 0}, {}));
    CHECK_FALSE(client.draw({800, 0}, {}));
    CHECK(client.draw({1, 1}, {.quality = settings::Quality::Low}));
    CHECK(client.draw(kSmallPicture, {}));
    CHECK(glGetError() == GL_NO_ERROR);
    CHECK((pixels() == before));
}

TEST_CASE("a screenshot is the same on every run, and each option shows something else") {
    const VirtualDisplay display;
    const ScratchFolder folder;
    const auto shoot = [&](const Words& options) {
        output_of(screenshot_to(folder.path() / "shot.png") + options);
        return std::hash<std::string>()(folder.read("shot.png"));
    };
    std::set<std::size_t> pictures{shoot({})};
    CHECK(pictures.contains(shoot({})));
    for (const Words& options : std::vector<Words>{{"--keys", "(90)"},
                                                   {"--after", "1"},
                                                   {"--view", "map"},
                                                   {"--without", "hud"},
                                                   {"--screen", "title"},
                                                   {"--screen", "pause"},
                                                   {"--screen", "help"},
                                                   {"--screen", "journal"},
                                                   {"--screen", "end", "--set", "sanity=1", "--keys", "s."}}) {
        CAPTURE(options);
        CHECK(pictures.insert(shoot(options)).second);
    }
}

TEST_CASE("high stays close to the reference picture, on llvmpipe and on any other driver") {
    const VirtualDisplay display;
    const ScratchFolder folder;
    const auto shoot = [&](const std::string& name, const Words& before, const std::string& quality) {
        std::string file = folder.path() / name;
        output_of(before + Words{SHADOWLIGHT_PROGRAM, "screenshot", "--seed", "1", "--level", "2", "--out", file} +
                  Words{"--quality", quality});
        return file;
    };
    const std::string reference = shoot("reference.png", {}, "reference");
    CHECK(decibels_between(reference, shoot("high.png", {}, "high")) > 34.0);
    CHECK(decibels_between(reference, shoot("plain.png", on_plain_driver(), "high")) > 34.0);
}

TEST_CASE("llvmpipe's strips make the picture that any other driver makes, though they overhang the view") {
    const auto [mode, size] =
        GENERATE(table<std::string, std::string>({{"escape", "161x91"}, {"depths", "162x97"}, {"works", "163x90"}}));
    CAPTURE(mode, size);
    const VirtualDisplay display;
    const ScratchFolder folder;
    const Words shoot{SHADOWLIGHT_PROGRAM, "screenshot", "--mode", mode, "--seed", "1", "--size", size, "--out"};
    output_of(shoot + Words{folder.path() / "strips.png"});
    output_of(on_plain_driver() + shoot + Words{folder.path() / "plain.png"});
    CHECK((folder.read("strips.png") != folder.read("plain.png")));
    CHECK(decibels_between(folder.path() / "strips.png", folder.path() / "plain.png") > 47.0);
}

TEST_CASE("timedemo draws a frame for each line") {
    const VirtualDisplay display;
    const ScratchFolder folder;
    const auto timing = nlohmann::json::parse(output_of({SHADOWLIGHT_PROGRAM, "timedemo", "--size", "160x90", "--map",
                                                         folder.write("room.cave", "...\n.@.\n"), "--path",
                                                         folder.write("path", "1.5 1.5 0 0\n1.5 1 90 -10\n")}));
    CHECK(timing.at("frames") == 2);
    CHECK(timing.at("median_ms") <= timing.at("p95_ms"));
}

TEST_CASE("timedemo lets a bot play game after game") {
    const VirtualDisplay display;
    const ScratchFolder folder;
    const auto timing = nlohmann::json::parse(
        output_of({SHADOWLIGHT_PROGRAM, "timedemo", "--size", "160x90", "--bot", "fair", "--turns", "7", "--haste",
                   "20", "--map", folder.write("room.cave", "@..^\n")}));
    CHECK(timing.at("turns") >= 7);
    CHECK(timing.at("p95_ms") <= timing.at("worst_ms"));
}

TEST_CASE("no display, an old OpenGL and a broken shader each get a readable message") {
    const ScratchFolder folder;
    const auto check_refusal = [&](const Words& command, const std::string& words) {
        const Finish outcome = run_to_end(command);
        CAPTURE(outcome.output);
        CHECK(outcome.status == 1);
        CHECK(outcome.says(words));
        CHECK(outcome.says("need no graphics"));
        CHECK(outcome.says("--view terminal"));
    };
    const VirtualDisplay display;
    const Words screenshot = screenshot_to(folder.path() / "shot.png");
    check_refusal(Words{"env", "-u", "DISPLAY"} + screenshot, "there is no display");
    check_refusal(Words{"env", "MESA_GL_VERSION_OVERRIDE=2.1"} + screenshot, "OpenGL 3.3");

    std::filesystem::create_directories(folder.path() / "share");
    std::filesystem::copy(SHADOWLIGHT_PROGRAM, folder.path() / "shadowlight");
    output_of({"cp", "--recursive", "--dereference", SHADOWLIGHT_DATA_DIR, folder.path() / "share/shadowlight"});
    folder.write("share/shadowlight/shaders/overlay.frag", "#version 330 core\nnonsense\n");
    check_refusal(screenshot_to(folder.path() / "shot.png", folder.path() / "shadowlight"), "overlay.frag");
    CHECK_FALSE(std::filesystem::exists(folder.path() / "shot.png"));
}

}  // namespace shadowlight
