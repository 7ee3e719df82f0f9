#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "app/new_game.hpp"
#include "app/photographer.hpp"
#include "app/subcommands.hpp"
#include "app/theatre.hpp"
#include "app/window.hpp"
#include "files/safe_write.hpp"
#include "input/repertoire.hpp"
#include "run/keys.hpp"
#include "scene/vigil.hpp"

namespace shadowlight {
namespace {

constexpr float kScreenshotTickSeconds = 1.0F / 60.0F;
constexpr WindowSize kContextWindow{64, 64};  // nothing is drawn in it

void point_camera(Theatre& theatre, const std::optional<Viewpoint>& pose) {
    if (pose) {
        theatre.scene().place(pose->x, pose->z);
        theatre.scene().aim(pose->yaw, pose->pitch);
    } else if (!theatre.is_leaving_level()) {
        theatre.scene().aim(static_cast<float>(theatre.world().player.heading), 0.0F);
    }
}

void settle_at(Theatre& theatre, const std::optional<Viewpoint>& pose) {
    if (theatre.is_leaving_level()) theatre.settle();
    point_camera(theatre, pose);
    theatre.settle();
}

void let_time_pass(Theatre& theatre, float seconds, const std::optional<Viewpoint>& pose) {
    const int ticks = std::max(1, static_cast<int>(std::ceil(seconds / kScreenshotTickSeconds)));
    for (int tick = 0; tick < ticks; ++tick) {
        point_camera(theatre, pose);
        theatre.advance(seconds / static_cast<float>(ticks));
    }
}

void play_to_the_moment(Theatre& theatre, const std::vector<WrittenKey>& keys, const ScreenshotOptions& options) {
    theatre.begin_game();
    theatre.ui().set_view(options.view == ViewChoice::Map ? View::Map : View::FirstPerson);
    if (options.after && keys.empty()) theatre.begin_opening();
    for (const WrittenKey& key : keys) {
        if (theatre.world().over) break;
        settle_at(theatre, &key == &keys.back() ? options.pose : std::nullopt);
        theatre.apply(key.command_at(theatre.world().player.heading));
    }
    if (options.after) {
        let_time_pass(theatre, *options.after, options.pose);
    } else {
        settle_at(theatre, options.pose);
    }
}

// As if it were the first game to enter the scores, since the player's own files are not read.
void enter_score(Theatre& theatre) {
    const World& world = theatre.world();
    Lobby& lobby = theatre.ui().lobby();
    lobby.result = score_of(world);
    lobby.scores.enter(*lobby.result);
}

void choose_row(Theatre& theatre, const std::string& label) {
    Interface& ui = theatre.ui();
    if (const std::optional<Requests> requests = ui.choose(label)) {
        for (const Request& request : *requests)
            if (const auto* order = std::get_if<GiveCommand>(&request)) theatre.apply(order->command);
        return;
    }
    std::vector<std::string> labels;
    if (ui.screen() != Screen::Play)
        for (const MenuRow& row : ui.menu().rows) labels.push_back(row.label);
    throw UsageError(fmt::format("--screen: that page has no row '{}'. It has: {}.", label,
                                 labels.empty() ? "none" : fmt::format("{}", fmt::join(labels, ", "))));
}

void open_screen(Theatre& theatre, ScreenChoice screen) {
    if (screen == ScreenChoice::Game) return;
    if (screen == ScreenChoice::End && !theatre.world().over) {
        throw UsageError("--screen end needs a game that is over: give --keys that win or lose it");
    }
    if (screen == ScreenChoice::Inventory && !has_use_for(theatre.world().mode, Action::Inventory))
        throw UsageError("--screen inventory needs a mode that has items, such as --mode endless");
    if (screen == ScreenChoice::Inventory) theatre.ui().handle(Action::Inventory);
    if (screen == ScreenChoice::Pause) theatre.ui().handle(Action::Pause);
    if (screen == ScreenChoice::Help) theatre.ui().handle(Action::Help);
    if (screen == ScreenChoice::Journal) theatre.ui().handle(Action::Journal);
    theatre.settle();
}

}  // namespace

void run_screenshot(const ScreenshotOptions& options) {
    check_keys(options.keys);
    World world = new_game(options.game);
    Settings settings{.picture = {.quality = options.quality}, .controls = {.hints = !options.without.hints}};

    const Window window({.use = WindowRequest::Use::Capture, .size = kContextWindow});
    const glm::ivec2 size{options.size.width, options.size.height};
    const OffscreenFrame frame(size);
    Theatre theatre(std::move(world), settings);
    if (options.screen.first == ScreenChoice::Title) {
        Vigil vigil(theatre.scene());
        for (int tick = 0; static_cast<float>(tick) * kScreenshotTickSeconds < options.after.value_or(0.0F); ++tick) {
            vigil.stir();
            vigil.advance(kScreenshotTickSeconds);
        }
        if (options.pose) point_camera(theatre, options.pose);
    } else {
        play_to_the_moment(theatre, parse_keys(options.keys), options);
    }
    if (theatre.world().over && may_enter_scores(options.game)) enter_score(theatre);
    open_screen(theatre, options.screen.first);
    for (const std::string& label : options.screen.rows) choose_row(theatre, label);

    const Omissions& without = options.without;
    const ViewOptions view{
        .quality = options.quality, .shadow_map = !without.shadow_map, .dust = !without.dust, .hand = !without.hand};
    theatre.draw(size, view, !without.hud);
    write_safely(options.out, png_of(photograph_frame(size)));
}

}  // namespace shadowlight
