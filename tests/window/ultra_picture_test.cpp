// What ultra adds to the picture, judged from the pixels of render lists that differ in one thing.
#include <numeric>

#include "app/window/screenshot_writer.hpp"
#include "app/window/window.hpp"
#include "platform/paths.hpp"
#include "render/view_renderer.hpp"
#include "scene/creatures/figure.hpp"
#include "support/catch.hpp"
#include "support/night.hpp"
#include "window/running_game.hpp"

namespace shadowlight {
namespace {

constexpr glm::ivec2 kUltraPicture{192, 108};
constexpr render::ViewOptions kUltraFrame{.quality = settings::Quality::Ultra};
constexpr render::ViewOptions kUltraStill{.quality = settings::Quality::Ultra, .is_still = true};

using Greens = std::vector<int>;

// The player faces a wall, two and a half tiles to the north.
rules::World room_in(levels::Scenery scenery, const rules::Mode& mode = escape_mode()) {
    levels::Level level = levels::level_from_rows({".......", ".......", "...@...", "......^"});
    level.scenery = scenery;
    return rules::start_world(mode, 1, std::move(level), {.heading = 0});
}

double mean_of(const Greens& picture) {
    return std::accumulate(picture.begin(), picture.end(), 0.0) / static_cast<double>(picture.size());
}

// How many pixels are brighter in `one` by more than `levels`.
int count_brighter(const Greens& one, const Greens& other, int levels) {
    return std::transform_reduce(one.begin(), one.end(), other.begin(), 0, std::plus(),
                                 [&](int a, int b) { return a - b > levels ? 1 : 0; });
}

int count_differing(const Greens& one, const Greens& another, int levels) {
    return count_brighter(one, another, levels) + count_brighter(another, one, levels);
}

class UltraCamera {
public:
    explicit UltraCamera(rules::World start = room_in(levels::Scenery::Crypt)) : world_(std::move(start)) {
        scene_.settle();
    }

    scene::Scene& scene() { return scene_; }

    // Rock and the hand alone.
    scene::RenderList bare_view() {
        scene::RenderList view = scene_.render_list(16.0F / 9.0F);
        view.static_meshes.clear();
        view.props.clear();
        view.models.clear();
        view.creatures.clear();
        view.dynamic_mesh = {};
        view.dust.clear();
        view.particles.clear();
        view.point_lights.clear();
        return view;
    }

    Greens draw(const scene::RenderList& view, const render::ViewOptions& options = kUltraStill) {
        renderer_.draw(view, kUltraPicture, options);
        const app::Screenshot shot = app::capture_frame(kUltraPicture);
        Greens greens;
        for (std::size_t green = 1; green < shot.pixels.size(); green += 3) greens.push_back(shot.pixels[green]);
        return greens;
    }

private:
    rules::World world_;
    settings::Settings settings_;
    scene::Scene scene_{world_, settings_};
    VirtualDisplay display_;
    app::Window window_{{.use = app::WindowRequest::Use::Capture, .size = app::WindowSize{64, 64}}};
    render::OffscreenFrame frame_{kUltraPicture};
    render::ViewRenderer renderer_{platform::data_folder() / "shaders"};
};

}  // namespace

TEST_CASE_METHOD(UltraCamera, "a still at ultra owes nothing to the frames before it") {
    const Greens first = draw(bare_view());
    scene::RenderList other = bare_view();
    other.eye.yaw += 10.0F;
    other.vision.exposure *= 3.0F;
    CHECK(count_differing(draw(other, kUltraFrame), first, 10) > 1000);
    CHECK((draw(bare_view()) == first));
    CHECK(glGetError() == GL_NO_ERROR);
}

TEST_CASE_METHOD(UltraCamera, "a creature and the hand leave no ghost in the next frame") {
    scene::RenderList empty = bare_view();
    scene::RenderList haunted = empty;
    scene::draw_figure({.place = {3.5F, 1.2F}}, haunted);
    haunted.particles.clear();
    empty.hand_models.clear();
    // A shadow is light, which may take a few frames to fade.
    constexpr render::ViewOptions kStill{.quality = settings::Quality::Ultra, .is_still = true, .shadow_map = false};
    constexpr render::ViewOptions kNext{.quality = settings::Quality::Ultra, .shadow_map = false};

    const Greens clean = draw(empty, kStill);
    const int covered = count_brighter(clean, draw(haunted, kStill), 30);
    REQUIRE(covered > 300);
    CHECK(count_brighter(clean, draw(empty, kNext), 30) < covered / 20);
}

TEST_CASE_METHOD(UltraCamera, "a shadow is sharper the nearer it falls to what casts it") {
    const auto soft_pixels = [&](float gap) {
        scene::RenderList view = bare_view();
        view.spotlight.pose = {view.eye.position + glm::vec3(0.9F, 0.0F, 0.0F), -20.0F};
        const glm::vec3 on_wall{view.eye.position.x, view.eye.position.y, 0.0F};
        const glm::vec3 middle = glm::mix(on_wall, view.spotlight.pose.position, gap);
        terrain::MeshBuilder(view.dynamic_mesh).box(middle, {0.3F * (1.0F - gap), 0.8F, 0.01F});
        const Greens shadowed = draw(view);
        const Greens plain = draw(view, {.quality = settings::Quality::Ultra, .is_still = true, .shadow_map = false});
        int count = 0;
        for (std::size_t pixel = plain.size() * 4 / 9; pixel < plain.size() * 5 / 9; ++pixel)
            count += shadowed[pixel] > 0.55 * plain[pixel] && shadowed[pixel] < 0.88 * plain[pixel] ? 1 : 0;
        return count;
    };
    CHECK(soft_pixels(0.75F) > 1.5 * soft_pixels(0.15F));
}

TEST_CASE_METHOD(UltraCamera, "the beam's bounce lights the rock outside it, with none of the scene's glow") {
    scene::RenderList view = bare_view();
    view.bounce.colour = {};
    view.spotlight.angle = view.spotlight.core = 30.0F;
    view.spotlight.pose.yaw = 90.0F;
    view.eye.yaw = 15.0F;
    view.field_of_view = 40.0F;
    view.hand_models.clear();
    constexpr render::ViewOptions kClearAir{.quality = settings::Quality::Ultra, .is_still = true, .dust = false};
    constexpr render::ViewOptions kHigh{.dust = false};
    const double ultra = mean_of(draw(view, kClearAir));
    const double high = mean_of(draw(view, kHigh));
    view.spotlight.light = {};
    CHECK(high == Approx(mean_of(draw(view, kHigh))).epsilon(0.02));
    CHECK(ultra > 1.1 * mean_of(draw(view, kClearAir)));
}

TEST_CASE_METHOD(UltraCamera, "mist drifts, unless motion is turned off") {
    scene::RenderList view = bare_view();
    view.vision.allows_motion = GENERATE(true, false);
    view.time = 20.0F;
    const Greens later = draw(view);
    view.time = 0.0F;
    CHECK((count_differing(draw(view), later, 1) > 0) == view.vision.allows_motion);
}

TEST_CASE_METHOD(UltraCamera, "the eye closes to a glare, and more slowly with flicker turned off") {
    const auto share_left = [&](bool allows_flicker) {
        scene::RenderList view = bare_view();
        view.vision.allows_motion = false;
        view.vision.allows_flicker = allows_flicker;
        view.vision.exposure *= 0.3F;
        draw(view);
        view.vision.exposure *= 12.0F;
        for (int frame = 0; frame < 8; ++frame) draw(view, kUltraFrame);
        const double dazzled = mean_of(draw(view, kUltraFrame));
        view.time += 1.0F;
        return mean_of(draw(view, kUltraFrame)) / dazzled;
    };
    const double usual = share_left(true);
    CHECK(usual < 0.92);
    CHECK(share_left(false) > usual + 0.02);
}

TEST_CASE_METHOD(UltraCamera, "an instance looks as its mesh would, built in the same place") {
    const render::ViewOptions options = GENERATE(render::ViewOptions{}, render::ViewOptions{kUltraStill});
    const auto add_crate = [](const terrain::MeshBuilder& builder) { builder.box({}, {0.3F, 0.1F, 0.2F}); };
    const auto in_place = [](terrain::Mesh& mesh) {
        return terrain::MeshBuilder(mesh).at({3.4F, 0.6F, 1.2F}).turned(30.0F).rolled(40.0F);
    };
    scene::RenderList built = bare_view();
    add_crate(in_place(built.dynamic_mesh));
    terrain::Mesh crate;
    add_crate(terrain::MeshBuilder(crate));
    scene::RenderList instanced = bare_view();
    (GENERATE(true, false) ? instanced.instances : instanced.props).push_back({{1, &crate}, in_place(crate).frame()});

    const Greens expected = draw(built, options);
    const int crate_pixels = count_differing(draw(bare_view(), options), expected, 20);
    REQUIRE(crate_pixels > 300);
    CHECK(count_differing(draw(instanced, options), expected, 20) < crate_pixels / 50);
}

TEST_CASE("in Long Night, what is black at high is black at ultra") {
    UltraCamera camera(room_in(levels::Scenery::OldMine, night_mode()));
    scene::RenderList view = camera.bare_view();
    scene::draw_figure({.place = {2.5F, 1.3F}}, view);
    scene::light_by_rules(0.0F, view.spotlight, view.creatures.back(), view.particles);
    const Greens high = camera.draw(view, {});
    const Greens ultra = camera.draw(view);

    int black = 0;
    int shown = 0;
    for (std::size_t pixel = 0; pixel < high.size(); ++pixel) {
        black += high[pixel] <= 1 ? 1 : 0;
        shown += high[pixel] <= 1 && ultra[pixel] > 4 ? 1 : 0;
    }
    REQUIRE(black > kUltraPicture.x * kUltraPicture.y / 2);
    CHECK(shown < black / 100);  // edges fall a little differently
    CHECK(mean_of(ultra) > 0.75 * mean_of(high));
}

TEST_CASE("water mirrors what stands over it") {
    const rules::World world = rules::start_world(escape_mode(), 3, 2);
    UltraCamera camera(world);
    const terrain::DistanceField field(world.level(), {}, world.level().tiles.area().last, camera.scene().landform());
    const std::vector<Cell> lakes = world.level().tiles.area().cells_where([&](Cell cell) {
        return std::ranges::all_of(std::array{0.0F, 0.5F, 1.0F, 1.5F, 2.0F}, [&](float north) {
            const glm::vec2 place = terrain::middle_of(cell) - glm::vec2(0.0F, north);
            return levels::is_open(world.level().tile_at(terrain::cell_at(place))) && field.water_depth(place) > 0.02F;
        });
    });
    REQUIRE_FALSE(lakes.empty());
    const glm::vec2 place = terrain::middle_of(lakes.front());
    camera.scene().place(place.x, place.y);
    camera.scene().aim(0.0F, -18.0F);
    camera.scene().settle();

    scene::RenderList view = camera.bare_view();
    view.spotlight.light = view.bounce.colour = {};
    const Greens dark = camera.draw(view);
    terrain::MeshBuilder(view.dynamic_mesh)
        .of(terrain::kFlame)
        .ball(terrain::at_height(place - glm::vec2(0.0F, 2.0F), 0.45F), glm::vec3(0.2F));
    const Greens lit = camera.draw(view);
    // The flame itself is above the middle of the view, and rows come lowest first.
    const auto below = [](const Greens& picture) {
        return Greens(picture.begin(), picture.end() - std::ssize(picture) / 2);
    };
    CHECK(count_brighter(below(lit), below(dark), 60) > 40);
}

TEST_CASE("screenshot draws a strip along a path, and says what it cannot") {
    const VirtualDisplay display;
    const ScratchFolder folder;
    const std::string strip = folder.path() / "strip.png";
    const Words shoot{SHADOWLIGHT_PROGRAM,
                      "screenshot",
                      "--out",
                      strip,
                      "--map",
                      folder.write("room.cave", "...\n.@^\n"),
                      "--path",
                      folder.write("path", "1.5 1.5 0 0\n1.5 1 90 -10\n1.5 1 95 0\n")};
    output_of(shoot + Words{"--size", "160x90"});
    CHECK(output_of({"identify", "-format", "%wx%h", strip}) == "160x270");
    CHECK(run_to_end(shoot + Words{"--screen", "pause"}).says("leave out --screen"));
    CHECK(run_to_end(shoot + Words{"--size", "7680x4320"}).says("a strip of this --size holds 2"));
}

}  // namespace shadowlight
