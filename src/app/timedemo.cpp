#include <fmt/core.h>

#include <algorithm>
#include <chrono>
#include <cmath>

#include "app/camera_path.hpp"
#include "app/new_game.hpp"
#include "app/subcommands.hpp"
#include "app/theatre.hpp"
#include "app/window.hpp"
#include "render/quality_governor.hpp"

namespace shadowlight {
namespace {

constexpr int kWarmUpFrames = 3;  // drivers finish compiling a shader when it is first used
constexpr float kDemoFrameSeconds = 1.0F / 30.0F;

float time_frame(Window& window, Theatre& theatre, const Viewpoint& viewpoint, const ViewOptions& view) {
    const auto start = std::chrono::steady_clock::now();
    if (view.clock != nullptr) view.clock->start_frame();
    window.take_events();
    theatre.scene().place(viewpoint.x, viewpoint.z);
    theatre.scene().aim(viewpoint.yaw, viewpoint.pitch);
    theatre.advance(kDemoFrameSeconds);
    theatre.draw(window.framebuffer_size(), view);
    if (view.clock != nullptr) view.clock->lap("hud");
    window.show_frame();
    glFinish();
    if (view.clock != nullptr) view.clock->lap("swap");
    return std::chrono::duration<float>(std::chrono::steady_clock::now() - start).count();
}

float quantile_in_ms(const std::vector<float>& sorted_seconds, float share) {
    const float place = share * static_cast<float>(sorted_seconds.size() - 1);
    const auto below = static_cast<std::size_t>(place);
    const auto above = static_cast<std::size_t>(std::ceil(place));
    return 1000.0F * std::lerp(sorted_seconds[below], sorted_seconds[above], place - std::floor(place));
}

}  // namespace

void run_timedemo(const TimedemoOptions& options) {
    const std::vector<Viewpoint> path = read_camera_path(options.path);
    World world = new_game(options.game);
    Settings settings{.picture = {.quality = options.quality}};

    Window window({.use = WindowRequest::Use::Measure, .size = options.size});
    Theatre theatre(std::move(world), settings);
    theatre.begin_game();
    QualityGovernor governor(Window::has_software_rasteriser());
    const int height = window.framebuffer_size().y;
    const auto view = [&] {
        return ViewOptions{.quality = options.quality, .scale = governor.scale(options.quality, height)};
    };

    for (int frame = 0; frame < kWarmUpFrames; ++frame) time_frame(window, theatre, path.front(), view());
    std::vector<float> seconds;
    for (const Viewpoint& viewpoint : path) {
        seconds.push_back(time_frame(window, theatre, viewpoint, view()));
        governor.record(seconds.back(), height);
    }

    // Timing the passes slows a frame, so it is done on a second walk.
    PassClock clock;
    ViewOptions timed = view();
    timed.clock = &clock;
    for (const Viewpoint& viewpoint : path) time_frame(window, theatre, viewpoint, timed);
    std::string passes;
    for (const PassClock::Pass& pass : clock.passes()) {
        passes += fmt::format("{}\"{}\":{:.3f}", passes.empty() ? "" : ",", pass.name,
                              1000.0 * pass.seconds / static_cast<double>(path.size()));
    }

    std::ranges::sort(seconds);
    fmt::print("{{\"frames\":{},\"median_ms\":{:.3f},\"p95_ms\":{:.3f},\"passes_ms\":{{{}}}}}\n", seconds.size(),
               quantile_in_ms(seconds, 0.5F), quantile_in_ms(seconds, 0.95F), passes);
}

}  // namespace shadowlight
