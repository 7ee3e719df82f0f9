// endless_table [RUNS]   how far the bots get in Endless, and what each of the fair bot's habits is worth.
#include <fmt/format.h>

#include <exception>
#include <string>

#include "bots/baseline_bots.hpp"
#include "bots/endless/endless_bot.hpp"
#include "bots/playout.hpp"
#include "content/mode_file.hpp"
#include "rules/start.hpp"

namespace shadowlight {
namespace {

constexpr int kDefaultRuns = 200;

// With no habits, it is the random bot that plays.
void print_row(std::string_view label, const std::string& difficulty, std::optional<bots::EndlessPolicy> policy,
               int runs) {
    const rules::Mode mode = content::read_mode(SHADOWLIGHT_DATA_DIR "/assets/modes", "endless", difficulty);
    std::vector<bots::GameResult> results;
    std::vector<int> scores(runs);
    for (int seed = 1; seed <= runs; ++seed) {
        std::unique_ptr<bots::Bot> bot = std::make_unique<bots::RandomBot>(mode, seed);
        if (policy) bot = std::make_unique<bots::EndlessBot>(mode, *policy);
        const auto note_score = [&](const rules::World& world, const rules::Events& /*events*/) {
            scores[seed - 1] = world.score;
        };
        results.push_back(bots::play_out(rules::start_world(mode, seed), std::move(bot), note_score));
    }
    std::ranges::sort(scores);
    const bots::PlayoutStats tally = bots::summarise(results);
    fmt::print("| {} | `{}` | {} | {} | {} | {} |\n", label, difficulty, tally.median_level, scores[runs / 2],
               tally.median_turns, tally.stuck);
}

void print_table(int runs) {
    fmt::print("| Bot | Difficulty | Level | Score | Turns | Stuck |\n|---|---|---|---|---|---|\n");
    for (const char* difficulty : {"gentle", "normal", "nightmare"})
        print_row("`fair`", difficulty, bots::EndlessPolicy{}, runs);
    print_row("`fair`, not evading", "normal", bots::EndlessPolicy{.evades = false}, runs);
    print_row("`fair`, not timing spikes", "normal", bots::EndlessPolicy{.times_spikes = false}, runs);
    print_row("`fair`, fetching no items", "normal", bots::EndlessPolicy{.fetches_gear = false}, runs);
    print_row("`fair`, without the bow", "normal", bots::EndlessPolicy{.shoots = false}, runs);
    print_row("`fair`, without high beam", "normal", bots::EndlessPolicy{.uses_high = false}, runs);
    print_row("`fair`, never dark", "normal", bots::EndlessPolicy{.uses_dark = false}, runs);
    print_row("`reckless`", "normal", bots::kRecklessEndlessPolicy, runs);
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
