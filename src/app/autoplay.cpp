#include <fmt/format.h>

#include <chrono>

#include "app/new_game.hpp"
#include "app/sitting.hpp"
#include "app/stop_signal.hpp"
#include "app/subcommands.hpp"
#include "app/system.hpp"
#include "bots/trial.hpp"

namespace shadowlight {
namespace {

// One line, written over and over, and wiped at the end. A short run never shows it.
class ProgressLine {
public:
    explicit ProgressLine(int runs) : runs_(runs) {}

    void show(std::span<const GameResult> results) {
        if (!is_wanted_ || Clock::now() < due_) return;
        due_ = Clock::now() + kInterval;
        const std::string line =
            fmt::format("{} of {} games played, {} won", results.size(), runs_, tally_of(results).wins);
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
    bool is_wanted_ = is_stderr_a_terminal();
    Clock::time_point due_ = Clock::now() + kInterval;
    std::size_t length_ = 0;
};

Run game_on(const AutoplayOptions& options, std::uint64_t seed) {
    GameOptions game = options.game;
    game.seed = seed;
    return new_run(game);
}

std::vector<GameResult> play_unseen(const AutoplayOptions& options, std::uint64_t seed) {
    std::vector<GameResult> results;
    ProgressLine progress(options.runs);
    while (std::ssize(results) < options.runs) {
        Run run = game_on(options, seed++);
        const auto record = [&](const Command& command) {
            if (options.record) run.apply(command);
        };
        results.push_back(play_out(run.world(), make_bot(options.bot, run.world().mode, run.world().seed), {}, record));
        if (options.record) write_replay(*options.record, run.replay());
        progress.show(results);
    }
    progress.wipe();
    return results;
}

// A game that is still going when the window closes does not count.
std::vector<GameResult> play_in_window(const AutoplayOptions& options, std::uint64_t seed) {
    Sitting sitting({.game = options.game, .view = options.view, .size = options.size, .quality = options.quality},
                    game_on(options, seed));
    catch_stop_signals();
    std::vector<GameResult> results;
    while (std::ssize(results) < options.runs) {
        sitting.watch(game_on(options, seed++), options.bot);
        std::optional<GameResult> result;
        while (!result && !is_asked_to_stop() && !sitting.is_over()) {
            sitting.play_frame();
            result = sitting.watched_result();
        }
        if (options.record) write_replay(*options.record, sitting.run().replay());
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
    const Tally tally = tally_of(options.watch ? play_in_window(options, seed) : play_unseen(options, seed));
    fmt::print(R"({{"runs":{},"wins":{},"stuck":{},"median_turns":{},"median_level":{},"seed":{}}})"
               "\n",
               tally.runs, tally.wins, tally.stuck, tally.median_turns, tally.median_level, seed);
}

}  // namespace shadowlight
