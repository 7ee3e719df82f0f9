// Prints the tables of docs/balance.md: `balance_table [GAMES [FIRST_SEED]]`.
#include <fmt/core.h>

#include <atomic>
#include <cmath>
#include <exception>
#include <thread>

#include "bots/fair.hpp"
#include "bots/trial.hpp"
#include "files/mode_file.hpp"
#include "files/words.hpp"
#include "rules/start.hpp"

namespace shadowlight {
namespace {

constexpr int kShakenBelow = 60;  // sanity
constexpr double kErrorsIn95 = 1.96;

struct Seeds {
    int count = 1000;
    int first = 1001;
};

struct Sample {
    std::vector<GameResult> results;
    double shaken = 0.0;  // the share of all turns

    bool won(std::size_t game) const { return results[game].ending == Ending::Won; }
};

struct Variant {
    const char* name;
    Habits habits;
};

constexpr std::array<Variant, 9> kVariants{{
    {"never switches off", {.shunned_light = Light::Off}},
    {"never uses low", {.shunned_light = Light::Low}},
    {"never uses high", {.shunned_light = Light::High}},
    {"never cranks", {.cranks = false}},
    {"does not listen", {.listens = false}},
    {"flicks between low and off", {.flicks_to = Light::Off}},
    {"flicks between low and high", {.flicks_to = Light::High}},
    {"camps on the crank", {.camps = true}},
    {"walks backward", {.walks_backward = true}},
}};

using BotMaker = std::function<std::unique_ptr<Bot>(const World&)>;

Sample sample_of(const Mode& mode, Seeds seeds, const BotMaker& make) {
    Sample sample{.results = std::vector<GameResult>(seeds.count)};
    std::atomic<int> next = 0;
    std::atomic<long> turns = 0;
    std::atomic<long> shaken = 0;
    const auto play = [&] {
        for (int game = next++; game < seeds.count; game = next++) {
            const World start = start_world(mode, static_cast<std::uint64_t>(seeds.first) + game);
            int turn = 0;
            sample.results[game] = play_out(start, make(start), [&](const World& world, const Events& /*events*/) {
                if (std::exchange(turn, world.turn) != world.turn && world.player.sanity < kShakenBelow) ++shaken;
            });
            turns += turn;
        }
    };
    std::vector<std::thread> players(std::max(1U, std::thread::hardware_concurrency()));
    for (std::thread& player : players) player = std::thread(play);
    for (std::thread& player : players) player.join();
    sample.shaken = static_cast<double>(shaken) / static_cast<double>(turns);
    return sample;
}

// The mean of `value(game)` in per cent, with its 95% margin.
std::string estimate(const Sample& sample, const std::function<int(std::size_t)>& value) {
    double sum = 0.0;
    double squares = 0.0;
    for (std::size_t game = 0; game < sample.results.size(); ++game) {
        sum += value(game);
        squares += value(game) * value(game);
    }
    const auto count = static_cast<double>(sample.results.size());
    const double mean = sum / count;
    return fmt::format("{:.1f} ± {:.1f}", 100 * mean,
                       100 * kErrorsIn95 * std::sqrt((squares / count - mean * mean) / count));
}

std::string win_rate(const Sample& sample) {
    return estimate(sample, [&](std::size_t game) { return sample.won(game) ? 1 : 0; });
}

Sample print_bot(const Mode& mode, Seeds seeds, BotKind kind) {
    Sample sample =
        sample_of(mode, seeds, [kind](const World& world) { return make_bot(kind, world.mode, world.seed); });
    std::array<int, 3> deaths{};
    for (const GameResult& result : sample.results)
        if (result.ending == Ending::Dead) deaths.at(result.level_number - 1) += 1;
    const auto percent = [&](int games) { return 100.0 * games / seeds.count; };
    const Tally tally = tally_of(sample.results);
    fmt::print("| `{}` | `{}` | {} | {} | {:.0f}, {:.0f}, {:.0f} | {:.0f} | {} |\n", mode.difficulty,
               kBotNames[static_cast<std::size_t>(kind)], win_rate(sample), tally.median_turns, percent(deaths[0]),
               percent(deaths[1]), percent(deaths[2]), 100 * sample.shaken, tally.stuck);
    std::fflush(stdout);
    return sample;
}

void print_variant(const Mode& mode, Seeds seeds, const Variant& variant, const Sample& best) {
    const Sample sample = sample_of(
        mode, seeds, [&](const World& world) { return std::make_unique<FairBot>(world.mode, variant.habits); });
    const auto gain = [&](std::size_t game) { return (sample.won(game) ? 1 : 0) - (best.won(game) ? 1 : 0); };
    fmt::print("| {} | {} | {} |\n", variant.name, win_rate(sample), estimate(sample, gain));
    std::fflush(stdout);
}

void print_tables(Seeds seeds) {
    const auto escape = [](const char* difficulty) {
        return read_mode(SHADOWLIGHT_DATA_DIR "/assets/modes", "escape", difficulty);
    };
    const Mode normal = escape("normal");
    fmt::print(
        "| Difficulty | Bot | Wins, % | Median turns | Dies on level 1, 2, 3, % | Turns under {} sanity, % | Stuck |\n"
        "|---|---|---|---|---|---|---|\n",
        kShakenBelow);
    print_bot(escape("gentle"), seeds, BotKind::Fair);
    const Sample best = print_bot(normal, seeds, BotKind::Fair);
    print_bot(escape("nightmare"), seeds, BotKind::Fair);
    print_bot(normal, seeds, BotKind::Reckless);
    print_bot(normal, seeds, BotKind::Random);

    fmt::print("\n| `fair` on `normal`, but it | Wins, % | Change, points |\n|---|---|---|\n");
    for (const Variant& variant : kVariants) print_variant(normal, seeds, variant, best);
}

Seeds seeds_in(std::span<char*> arguments) {
    const auto number = [&](std::size_t index, int otherwise) {
        const std::optional<int> given = index < arguments.size() ? whole_number(arguments[index]) : otherwise;
        if (given.value_or(0) < 1 || arguments.size() > 2)
            throw std::invalid_argument("usage: balance_table [GAMES [FIRST_SEED]], both whole numbers from 1");
        return given.value_or(0);
    };
    return {number(0, Seeds{}.count), number(1, Seeds{}.first)};
}

}  // namespace
}  // namespace shadowlight

int main(int argc, char** argv) {
    try {
        shadowlight::print_tables(shadowlight::seeds_in({argv + 1, argv + argc}));
        return 0;
    } catch (const std::exception& error) {
        std::fprintf(stderr, "%s\n", error.what());
        return 1;
    }
}
