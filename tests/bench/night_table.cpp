// night_table [RUNS]   how the bots fare in Long Night, and what raising and lowering the lamp are each worth.
#include <fmt/format.h>

#include <exception>
#include <string>

#include "content/modes/mode_file.hpp"
#include "rules/start.hpp"
#include "support/night_playout.hpp"
#include "support/policies.hpp"

namespace shadowlight {
namespace {

constexpr int kDefaultRuns = 100;

// Only the fair bot can be given a change.
void print_row(std::string_view label, const std::string& difficulty, int runs, bots::BotKind kind,
               const PolicyChange& change = {}) {
    const rules::Mode mode = content::read_mode("night", difficulty);
    const rules::Mode numbers = without_mazes(mode);
    std::vector<bots::GameResult> results;
    NightTally tally;
    for (int seed = 1; seed <= runs; ++seed) {
        std::unique_ptr<bots::Bot> bot = change ? fair_bot_with(numbers, change) : bots::make_bot(kind, numbers, seed);
        results.push_back(play_night(rules::start_world(mode, seed), std::move(bot), tally));
    }
    const bots::PlayoutStats stats = bots::summarise(results);
    fmt::print("| {} | `{}` | {} | {} | {} | {} | {} | {} |\n", label, difficulty, stats.wins, stats.median_level,
               stats.median_turns, tally.percent_of_turns(tally.turns_lowered),
               tally.percent_of_turns(tally.turns_at_wall), tally.percent_of_turns(tally.turns_sidelong));
}

void print_table(int runs) {
    fmt::print("| Bot | Difficulty | Wins | Maze | Turns | Lowered, % | At a wall, % | Sidelong, % |\n");
    fmt::print("|---|---|---|---|---|---|---|---|\n");
    for (const char* difficulty : {"gentle", "normal", "nightmare"})
        print_row("`fair`", difficulty, runs, bots::BotKind::Fair);
    print_row("`fair`, always lowered", "normal", runs, bots::BotKind::Fair,
              setting(&bots::Policy::raises_lamp, false));
    print_row("`fair`, always raised", "normal", runs, bots::BotKind::Fair, setting(&bots::Policy::lowers_lamp, false));
    print_row("`hurried`", "normal", runs, bots::BotKind::Hurried);
    print_row("`reckless`", "normal", runs, bots::BotKind::Reckless);
    print_row("`random`", "normal", runs, bots::BotKind::Random);
}

}  // namespace

}  // namespace shadowlight

int main(int count, char** arguments) {
    try {
        shadowlight::print_table(count > 1 ? std::max(1, std::stoi(arguments[1])) : shadowlight::kDefaultRuns);
    } catch (const std::exception& error) {
        fmt::print(stderr, "night_table: {}\n", error.what());
        return 1;
    }
}
