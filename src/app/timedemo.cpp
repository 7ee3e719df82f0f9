#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <chrono>
#include <cmath>

#include "app/camera_path.hpp"
#include "app/new_game.hpp"
#include "app/subcommands.hpp"
#include "app/theatre.hpp"
#include "app/understudy.hpp"
#include "app/window.hpp"
#include "render/quality_governor.hpp"

namespace shadowlight {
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
class Demo {
public:
    Demo(const TimedemoOptions& options, World world)
        : options_(options),
          settings_{.picture = {.quality = options.quality}},
          window_({.use = WindowRequest::Use::Measure, .size = options.size}),
          theatre_(std::move(world), settings_) {
        theatre_.begin_game();
    }

    // Each returns the JSON fields that are its own.
    std::string follow(const std::vector<Viewpoint>& path);
    std::string watch(BotKind bot);

    std::string common_fields() const {
        return fmt::format(
            R"("frames":{},"median_ms":{:.3f},"p95_ms":{:.3f},"worst_ms":{:.3f},"scale":{:.3f},"scale_changes":{})",
            counted_.size(), quantile_in_ms(counted_, 0.5F), quantile_in_ms(counted_, 0.95F),
            quantile_in_ms(counted_, 1.0F), scale(), scale_changes_);
    }

private:
    float scale() const { return governor_.scale(options_.quality, window_.framebuffer_size().y); }
    float time_frame(const std::function<void()>& move, PassClock* clock = nullptr);
    void count(float seconds);

    const TimedemoOptions& options_;
    Settings settings_;
    Window window_;
    Theatre theatre_;
    QualityGovernor governor_{Window::has_software_rasteriser()};
    std::vector<float> counted_;
    int scale_changes_ = 0;
};

float Demo::time_frame(const std::function<void()>& move, PassClock* clock) {
    const auto start = std::chrono::steady_clock::now();
    if (clock != nullptr) clock->start_frame();
    window_.take_events();
    move();
    theatre_.advance(kDemoFrameSeconds * static_cast<float>(options_.haste));
    ViewOptions view{.quality = options_.quality, .scale = scale()};
    theatre_.rehearse(window_.framebuffer_size(), view);
    view.clock = clock;
    theatre_.draw(window_.framebuffer_size(), view);
    if (clock != nullptr) clock->lap("hud");
    window_.show_frame();
    glFinish();
    if (clock != nullptr) clock->lap("swap");
    return std::chrono::duration<float>(std::chrono::steady_clock::now() - start).count();
}

void Demo::count(float seconds) {
    counted_.push_back(seconds);
    const float before = scale();
    if (theatre_.is_in_plain_view()) governor_.record(seconds, window_.framebuffer_size().y);
    if (scale() != before) ++scale_changes_;
}

std::string Demo::follow(const std::vector<Viewpoint>& path) {
    const auto time_at = [&](const Viewpoint& viewpoint, PassClock* clock) {
        const auto move = [&] {
            theatre_.scene().place(viewpoint.x, viewpoint.z);
            theatre_.scene().aim(viewpoint.yaw, viewpoint.pitch);
        };
        return time_frame(move, clock);
    };
    for (int frame = 0; frame < kWarmUpFrames; ++frame) time_at(path.front(), nullptr);
    for (const Viewpoint& viewpoint : path) count(time_at(viewpoint, nullptr));

    // Timing the passes slows a frame, so it is done on a second walk.
    PassClock clock;
    for (const Viewpoint& viewpoint : path) time_at(viewpoint, &clock);
    std::vector<std::string> passes;
    for (const PassClock::Pass& pass : clock.passes())
        passes.push_back(
            fmt::format(R"("{}":{:.3f})", pass.name, 1000.0 * pass.seconds / static_cast<double>(path.size())));
    return fmt::format(R"("passes_ms":{{{}}})", fmt::join(passes, ","));
}

std::string Demo::watch(BotKind bot) {
    const float seconds = kDemoFrameSeconds * static_cast<float>(options_.haste);
    GameOptions game = options_.game;
    std::vector<float> climbing;
    std::vector<float> ending;
    int turns = -theatre_.world().turn;  // those of a loaded game do not count
    int digs = 0;
    while (true) {
        Understudy understudy(bot, theatre_.world());
        const auto move = [&] {
            understudy.perform(theatre_, seconds, settings_.comfort.step_seconds);
            theatre_.scene().aim(understudy.gaze().yaw(), understudy.gaze().pitch());
        };
        for (int frame = 0; frame < kWarmUpFrames; ++frame) time_frame(move);
        while (turns + theatre_.world().turn < options_.turns && !theatre_.scene().has_ended()) {
            const bool was_in_transit = theatre_.scene().is_in_transit();
            const float taken = time_frame(move);
            if (theatre_.world().over)
                ending.push_back(taken);
            else if (was_in_transit || theatre_.scene().is_in_transit())
                climbing.push_back(taken);
            else
                count(taken);
        }
        turns += theatre_.world().turn;
        digs += understudy.digs_witnessed();
        if (turns >= options_.turns) break;
        game.load.reset();
        game.seed = theatre_.world().seed + 1;
        theatre_.load(new_game(game));
        theatre_.begin_game();
    }
    return fmt::format(R"("turns":{},"digs":{},"worst_climb_ms":{:.3f},"worst_ending_ms":{:.3f})", turns, digs,
                       quantile_in_ms(climbing, 1.0F), quantile_in_ms(ending, 1.0F));
}

}  // namespace

void run_timedemo(const TimedemoOptions& options) {
    const std::vector<Viewpoint> path = options.bot ? std::vector<Viewpoint>() : read_camera_path(options.path);
    Demo demo(options, new_game(options.game));
    const std::string own_fields = options.bot ? demo.watch(*options.bot) : demo.follow(path);
    fmt::print("{{{},{}}}\n", demo.common_fields(), own_fields);
}

}  // namespace shadowlight
