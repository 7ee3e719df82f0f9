#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <chrono>
#include <cmath>

#include "app/cli/option_values.hpp"
#include "app/client/drivers.hpp"
#include "app/client/game_client.hpp"
#include "app/commands/commands.hpp"
#include "app/new_game.hpp"
#include "app/window/window.hpp"
#include "render/dynamic_resolution.hpp"

namespace shadowlight::app {
namespace {

constexpr int kWarmUpFrames = 3;  // drivers finish compiling a shader when it is first used
constexpr float kDemoFrameSeconds = 1.0F / 30.0F;

float quantile_in_ms(std::vector<float> seconds, float share) {
    if (seconds.empty()) return 0.0F;
    std::ranges::sort(seconds);
    const float place = share * static_cast<float>(seconds.size() - 1);
    const auto below = static_cast<std::size_t>(place);
    const auto above = static_cast<std::size_t>(std::ceil(place));
    return 1000.0F * std::lerp(seconds[below], seconds[above], place - std::floor(place));
}

// Draws frames as `play` does, and times them.
class Timedemo {
public:
    Timedemo(const TimedemoOptions& options, rules::World world)
        : options_(options),
          settings_{.picture = {.quality = options.quality}},
          window_({.use = WindowRequest::Use::Measure, .size = options.size}),
          client_(std::move(world), settings_) {
        client_.begin_game();
    }

    // Each returns the JSON fields that are its own.
    std::string follow(const std::vector<CameraPose>& path);
    std::string watch(bots::BotKind bot);

    std::string common_fields() const {
        return fmt::format(
            R"("frames":{},"median_ms":{:.3f},"p95_ms":{:.3f},"worst_ms":{:.3f},"scale":{:.3f},"scale_changes":{})",
            counted_.size(), quantile_in_ms(counted_, 0.5F), quantile_in_ms(counted_, 0.95F),
            quantile_in_ms(counted_, 1.0F), scale(), scale_changes_);
    }

private:
    float scale() const { return governor_.scale(options_.quality, window_.framebuffer_size().y); }
    float time_frame(const std::function<void()>& move, render::PassTimer* clock = nullptr);
    void count(float seconds);

    const TimedemoOptions& options_;
    settings::Settings settings_;
    Window window_;
    GameClient client_;
    render::DynamicResolution governor_{Window::has_software_rasteriser()};
    std::vector<float> counted_;
    int scale_changes_ = 0;
};

float Timedemo::time_frame(const std::function<void()>& move, render::PassTimer* clock) {
    const auto start = std::chrono::steady_clock::now();
    if (clock != nullptr) clock->start_frame();
    window_.take_events();
    move();
    client_.advance(kDemoFrameSeconds * static_cast<float>(options_.speed_up));
    render::ViewOptions view{.quality = governor_.quality(options_.quality), .scale = scale()};
    client_.warm_up(window_.framebuffer_size(), view);
    view.clock = clock;
    client_.draw(window_.framebuffer_size(), view);
    if (clock != nullptr) clock->lap("hud");
    window_.show_frame();
    glFinish();
    if (clock != nullptr) clock->lap("swap");
    return std::chrono::duration<float>(std::chrono::steady_clock::now() - start).count();
}

void Timedemo::count(float seconds) {
    counted_.push_back(seconds);
    const float before = scale();
    if (client_.is_view_unobscured()) governor_.record(seconds, window_.framebuffer_size().y);
    if (scale() != before) ++scale_changes_;
}

std::string Timedemo::follow(const std::vector<CameraPose>& path) {
    const auto time_at = [&](const CameraPose& pose, render::PassTimer* clock) {
        const auto move = [&] {
            client_.scene().place(pose.x, pose.z);
            client_.scene().aim(pose.yaw, pose.pitch);
        };
        return time_frame(move, clock);
    };
    for (int frame = 0; frame < kWarmUpFrames; ++frame) time_at(path.front(), nullptr);
    for (const CameraPose& pose : path) count(time_at(pose, nullptr));

    // Timing the passes slows a frame, so it is done on a second walk.
    render::PassTimer clock;
    for (const CameraPose& pose : path) time_at(pose, &clock);
    std::vector<std::string> passes;
    for (const render::PassTimer::Pass& pass : clock.passes())
        passes.push_back(
            fmt::format(R"("{}":{:.3f})", pass.name, 1000.0 * pass.seconds / static_cast<double>(path.size())));
    return fmt::format(R"("passes_ms":{{{}}})", fmt::join(passes, ","));
}

std::string Timedemo::watch(bots::BotKind bot) {
    const float seconds = kDemoFrameSeconds * static_cast<float>(options_.speed_up);
    GameOptions game = options_.game;
    std::vector<float> climbing;
    std::vector<float> ending;
    int turns = -client_.world().turn;  // those of a loaded game do not count
    int digs = 0;
    while (true) {
        BotDriver bot_driver(client_, settings_, bot);
        const auto move = [&] { bot_driver.update(seconds); };
        for (int frame = 0; frame < kWarmUpFrames; ++frame) time_frame(move);
        while (turns + client_.world().turn < options_.turns && !client_.scene().has_ended()) {
            const bool was_in_transit = client_.scene().is_in_transit();
            const float taken = time_frame(move);
            if (client_.world().over)
                ending.push_back(taken);
            else if (was_in_transit || client_.scene().is_in_transit())
                climbing.push_back(taken);
            else
                count(taken);
        }
        turns += client_.world().turn;
        digs += bot_driver.digs_seen();
        if (turns >= options_.turns) break;
        game.load.reset();
        game.seed = client_.world().seed + 1;
        client_.load(new_game(game));
        client_.begin_game();
    }
    return fmt::format(R"("turns":{},"digs":{},"worst_climb_ms":{:.3f},"worst_ending_ms":{:.3f})", turns, digs,
                       quantile_in_ms(climbing, 1.0F), quantile_in_ms(ending, 1.0F));
}

}  // namespace

void run_timedemo(const TimedemoOptions& options) {
    const std::vector<CameraPose> path = options.bot ? std::vector<CameraPose>() : read_camera_path(options.path);
    Timedemo demo(options, new_game(options.game));
    const std::string own_fields = options.bot ? demo.watch(*options.bot) : demo.follow(path);
    fmt::print("{{{},{}}}\n", demo.common_fields(), own_fields);
}

}  // namespace shadowlight::app
