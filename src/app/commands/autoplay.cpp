#include <fmt/format.h>

#include <chrono>

#include "app/application.hpp"
#include "app/commands/commands.hpp"
#include "app/new_game.hpp"
#include "bots/playout.hpp"
#include "platform/signals.hpp"
#include "platform/terminal.hpp"

namespace shadowlight::app {
namespace {

// One line, written over and over, and wiped at the end. A short run never shows it.
class ProgressLine {
public:
    explicit ProgressLine(int runs) : runs_(runs) {}

    void show(std::span<const bots::GameResult> results) {
        if (!is_wanted_ || Clock::now() < due_) return;
        due_ = Clock::now() + kInterval;
        const std::string line =
            fmt::format("{} of {} games played, {} won", results.size(), runs_, bots::summarise(results).wins);
        fmt::print(stderr, "\r{}", line);
        length_ = line.size();
    }

    void wipe() const {
        if (length_ > 0) fmt::print(stderr, "\r{}\r", std::string(length_, ' '));
    }

private:
    using Clock = std::chrono::steady_clock;
    static constexpr std::chrono::milliseconds kInterval{500};

    int runs_;
    bool is_wanted_ = platform::is_terminal(platform::kStandardError);
    Clock::time_point due_ = Clock::now() + kInterval;
    std::size_t length_ = 0;
};

session::Session session_on_seed(const AutoplayOptions& options, std::uint64_t seed) {
    GameOptions game = options.game;
    game.seed = seed;
    return new_session(game);
}

std::vector<bots::GameResult> play_headless(const AutoplayOptions& options, std::uint64_t seed) {
    std::vector<bots::GameResult> results;
    ProgressLine progress(options.runs);
    while (std::ssize(results) < options.runs) {
        session::Session session = session_on_seed(options, seed++);
        const auto record = [&](const rules::Command& command) {
            if (options.record) session.apply(command);
        };
        results.push_back(bots::play_out(
            session.world(), bots::make_bot(options.bot, session.world().mode, session.world().seed), {}, record));
        if (options.record) files::write_replay(*options.record, session.replay());
        progress.show(results);
    }
    progress.wipe();
    return results;
}

// A game that is still going when the window closes does not count.
std::vector<bots::GameResult> play_in_window(const AutoplayOptions& options, std::uint64_t seed) {
    Application application(
        {.game = options.game, .view = options.view, .size = options.size, .quality = options.quality},
        session_on_seed(options, seed));
    platform::catch_stop_signals();
    std::vector<bots::GameResult> results;
    while (std::ssize(results) < options.runs) {
        application.watch(session_on_seed(options, seed++), options.bot);
        std::optional<bots::GameResult> result;
        while (!result && !platform::is_stop_requested() && !application.is_over()) {
            application.run_frame();
            result = application.watched_result();
        }
        if (options.record) files::write_replay(*options.record, application.session().replay());
        if (!result) break;
        results.push_back(*result);
    }
    return results;
}

}  // namespace

void run_autoplay(const AutoplayOptions& options) {
    if (options.runs > 1 && (options.record || options.game.load))
        throw UsageError("--record and --load are each for one game. Leave out --runs.");
    const std::uint64_t seed = new_game(options.game).seed;
    const bots::PlayoutStats tally =
        bots::summarise(options.watch ? play_in_window(options, seed) : play_headless(options, seed));
    fmt::print(R"({{"runs":{},"wins":{},"stuck":{},"median_turns":{},"median_level":{},"seed":{}}})"
               "\n",
               tally.runs, tally.wins, tally.stuck, tally.median_turns, tally.median_level, seed);
}

}  // namespace shadowlight::app
