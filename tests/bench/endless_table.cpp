// endless_table [RUNS]   how far the bots get in Endless, and what each of the fair bot's habits is worth.
#include <fmt/format.h>

#include <exception>
#include <string>

#include "bots/endless/runner.hpp"
#include "bots/random.hpp"
#include "bots/trial.hpp"
#include "files/mode_file.hpp"
#include "rules/start.hpp"

namespace shadowlight {
namespace {

constexpr int kDefaultRuns = 200;

// With no habits, it is the random bot that plays.
void print_row(std::string_view label, const std::string& difficulty, std::optional<RunnerHabits> habits, int runs) {
    const Mode mode = read_mode(SHADOWLIGHT_DATA_DIR "/assets/modes", "endless", difficulty);
    std::vector<GameResult> results;
    std::vector<int> scores(runs);
    for (int seed = 1; seed <= runs; ++seed) {
        std::unique_ptr<Bot> bot = std::make_unique<RandomBot>(mode, seed);
        if (habits) bot = std::make_unique<RunnerBot>(mode, *habits);
        const auto note_score = [&](const World& world, const Events& /*events*/) { scores[seed - 1] = world.score; };
        results.push_back(play_out(start_world(mode, seed), std::move(bot), note_score));
    }
    std::ranges::sort(scores);
    const Tally tally = tally_of(results);
    fmt::print("| {} | `{}` | {} | {} | {} | {} |\n", label, difficulty, tally.median_level, scores[runs / 2],
               tally.median_turns, tally.stuck);
}

void print_table(int runs) {
    fmt::print("| Bot | Difficulty | Level | Score | Turns | Stuck |\n|---|---|---|---|---|---|\n");
    for (const char* difficulty : {"gentle", "normal", "nightmare"})
        print_row("`fair`", difficulty, RunnerHabits{}, runs);
    print_row("`fair`, not evading", "normal", RunnerHabits{.evades = false}, runs);
    print_row("`fair`, not timing spikes", "normal", RunnerHabits{.times_spikes = false}, runs);
    print_row("`fair`, fetching no items", "normal", RunnerHabits{.fetches_gear = false}, runs);
    print_row("`fair`, without the bow", "normal", RunnerHabits{.shoots = false}, runs);
    print_row("`fair`, without high beam", "normal", RunnerHabits{.uses_high = false}, runs);
    print_row("`fair`, never dark", "normal", RunnerHabits{.uses_dark = false}, runs);
    print_row("`reckless`", "normal", kRecklessRunner, runs);
    print_row("`random`", "normal", std::nullopt, runs);
}

}  // namespace
}  // namespace shadowlight

int main(int count, char** arguments) {
    try {
        shadowlight::print_table(count > 1 ? std::max(1, std::stoi(arguments[1])) : shadowlight::kDefaultRuns);
    } catch (const std::exception& error) {
        fmt::print(stderr, "endless_table: {}\n", error.what());
        return 1;
    }
}
