// Draws a contact sheet of creatures by flashlight, a row for each: see docs/models.md.
#include <CLI/CLI.hpp>

#include <iostream>

#include "app/window/screenshot_writer.hpp"
#include "app/window/window.hpp"
#include "content/modes/mode_file.hpp"
#include "files/file_io.hpp"
#include "levels/signs.hpp"
#include "platform/paths.hpp"
#include "render/view_renderer.hpp"
#include "rules/start.hpp"
#include "scene/creatures/figure_pose.hpp"

namespace shadowlight {
namespace {

struct Shot {
    scene::Figure figure;
    float range = 1.5F;  // in tiles; a strike has its own
    float turn = 0.0F;
    float field_of_view = 65.0F;
    float face_share = 0.5F;  // the eye is on its face at 1, and on its middle at 0
};

using Shots = std::vector<Shot>;

Shot in_full(const scene::Figure& figure, float turn) { return {figure, 1.7F, turn, 50.0F, 0.0F}; }

const std::map<std::string, Shots>& views() {
    static const std::map<std::string, Shots> all{
        {"meeting",
         {{{.steps = 0.4F, .pace = 1.0F, .alert = 1.0F}, 3.2F, 15.0F},
          {{.alert = 1.0F}, 1.0F},
          {{.alert = 1.0F, .wind_up = 1.0F}, 1.2F},
          {{.alert = 1.0F, .strike = 1.0F}}}},
        {"poses",
         {in_full({}, 25.0F), in_full({.sleep = 1.0F}, 40.0F), in_full({.alert = 1.0F, .cower = 1.0F}, 0.0F),
          in_full({.alert = 1.0F, .cower = 1.0F, .burn = 1.0F}, 0.0F),
          in_full({.alert = 1.0F, .blood = 1.0F, .wounds = 0.6F, .rage = 1.0F}, 0.0F), in_full({.fall = 1.0F}, 60.0F)}},
        {"walk",
         {in_full({.steps = 0.0F, .pace = 1.0F, .alert = 1.0F}, 80.0F),
          in_full({.steps = 0.5F, .pace = 1.0F, .alert = 1.0F}, 80.0F),
          in_full({.steps = 1.0F, .pace = 1.0F, .alert = 1.0F}, 80.0F),
          in_full({.steps = 1.5F, .pace = 1.0F, .alert = 1.0F}, 80.0F)}},
        {"turn",
         {in_full({.alert = 1.0F}, 45.0F), in_full({.alert = 1.0F}, 160.0F),
          in_full({.alert = 1.0F, .wind_up = 1.0F}, 70.0F), in_full({.alert = 1.0F, .strike = 1.0F}, 70.0F)}},
        {"face",
         {{{.alert = 1.0F}, 1.1F, 0.0F, 20.0F, 1.0F},
          {{.alert = 1.0F, .wind_up = 1.0F}, 1.1F, 30.0F, 20.0F, 1.0F},
          {{.alert = 1.0F, .strike = 1.0F}, 1.1F, 0.0F, 40.0F, 1.0F}}},
        {"frozen",
         {in_full({.frozen_pose = 0}, 0.0F), in_full({.frozen_pose = 1}, 0.0F), in_full({.frozen_pose = 2}, 0.0F),
          in_full({.frozen_pose = 3}, 0.0F), in_full({.frozen_pose = 4}, 0.0F), in_full({.frozen_pose = 5}, 0.0F)}}};
    return all;
}

rules::World empty_cave() {
    levels::Level level = levels::level_from_rows(
        {".....", ".....", ".....", ".....", ".....", ".....", ".....", "..@..", ".....", "....^"});
    return rules::start_world(content::read_mode("escape", "normal"), 3, std::move(level), {.heading = 0});
}

class Photographer {
public:
    Photographer(glm::ivec2 size, settings::Quality quality) : size_(size), quality_(quality) { scene_.settle(); }

    app::Screenshot take(const std::string& shape, const Shot& shot) {
        const scene::Figure figure = staged(shape, shot);
        const scene::PosedFigure posed = scene::pose_figure(figure);
        const glm::vec3 middle = terrain::at_height(figure.place, 0.48F * posed.model.height);
        const glm::vec3 sight = scene_.landform().lift(glm::mix(middle, posed.face(), shot.face_share)) -
                                scene_.landform().lift(scene_.eye().position);
        scene_.aim(terrain::bearing_along(terrain::plan_of(sight)),
                   glm::degrees(std::atan2(sight.y, glm::length(terrain::plan_of(sight)))));
        scene_.advance(1.0F);

        scene::RenderList view = scene_.render_list(static_cast<float>(size_.x) / static_cast<float>(size_.y));
        view.field_of_view = shot.field_of_view;
        scene::draw_figure(figure, view);
        view.creatures.back().gleam = 1.0F;
        renderer_.draw(view, size_, {.quality = quality_, .is_still = true, .hand = false});
        return app::capture_frame(size_);
    }

private:
    scene::Figure staged(const std::string& shape, const Shot& shot) const {
        scene::Figure figure = shot.figure;
        figure.shape = shape;
        figure.facing = 180.0F + shot.turn;
        figure.attention = figure.alert * (shot.turn == 0.0F ? 1.0F : 0.0F);
        figure.gaze = scene_.eye().position;
        figure.place = terrain::plan_of(scene_.eye().position) + shot.range * terrain::toward_bearing(0.0F);
        if (figure.strike > 0.0F && shot.turn == 0.0F) {
            const scene::StrikeReach reach = scene::strike_reach_of(figure);
            figure.place = terrain::plan_of(scene_.eye().position) + reach.stand(figure.facing);
            figure.altitude = reach.leap();
        }
        return figure;
    }

    glm::ivec2 size_;
    settings::Quality quality_;
    rules::World world_ = empty_cave();
    settings::Settings settings_;
    scene::Scene scene_{world_, settings_};
    app::Window window_{{.use = app::WindowRequest::Use::Capture, .size = app::WindowSize{64, 64}}};
    render::OffscreenFrame frame_{size_};
    render::ViewRenderer renderer_{platform::data_folder() / "shaders"};
};

// `cell` counts from the bottom left.
void paste(const app::Screenshot& picture, glm::ivec2 cell, app::Screenshot& sheet) {
    const glm::i64vec2 corner = cell * picture.size;
    for (std::int64_t row = 0; row < picture.size.y; ++row)
        std::copy_n(picture.pixels.begin() + 3 * row * picture.size.x, 3 * picture.size.x,
                    sheet.pixels.begin() + 3 * ((corner.y + row) * sheet.size.x + corner.x));
}

int make_sheet(int argc, char** argv) {
    std::string out;
    std::vector<std::string> shapes;
    std::string view = "meeting";
    int side = 480;
    bool is_ultra = false;
    CLI::App options("Draws a contact sheet of creatures by flashlight, a row for each.");
    options.add_option("out", out, "The PNG file")->required();
    options.add_option("shapes", shapes, "Folders of assets/creatures")->required();
    options.add_option("--views", view, "A meeting is far, near, winding up and striking")
        ->check(CLI::IsMember(views()));
    options.add_option("--side", side, "Of each picture, in pixels")->check(CLI::Range(64, 2048));
    options.add_flag("--ultra", is_ultra, "In place of high");
    CLI11_PARSE(options, argc, argv);

    const Shots& shots = views().at(view);
    const glm::ivec2 cells(shots.size(), shapes.size());
    app::Screenshot sheet{cells * side, std::vector<std::uint8_t>(shots.size() * shapes.size() * 3 * side * side)};
    Photographer photographer(glm::ivec2(side), is_ultra ? settings::Quality::Ultra : settings::Quality::High);
    for (int row = 0; row < cells.y; ++row)
        for (int column = 0; column < cells.x; ++column)
            paste(photographer.take(shapes[row], shots[column]), {column, cells.y - 1 - row}, sheet);
    files::write_atomically(out, app::encode_png(sheet));
    return 0;
}

}  // namespace
}  // namespace shadowlight

int main(int argc, char** argv) {
    try {
        return shadowlight::make_sheet(argc, argv);
    } catch (const std::exception& error) {
        std::cerr << "model_sheet: " << error.what() << '\n';
        return 1;
    }
}
