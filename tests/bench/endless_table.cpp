// endless_table [RUNS]   how far the bots get in Endless, and what each of the fair bot's habits is worth.
#include <fmt/format.h>

#include <exception>
#include <string>

#include "bots/playout.hpp"
#include "content/modes/mode_file.hpp"
#include "rules/start.hpp"
#include "support/policies.hpp"

namespace shadowlight {
namespace {

constexpr int kDefaultRuns = 200;

// Only the fair bot can be given a change.
void print_row(std::string_view label, const std::string& difficulty, int runs, bots::BotKind kind,
               const PolicyChange& change = {}) {
    const rules::Mode mode = content::read_mode("endless", difficulty);
    std::vector<bots::GameResult> results;
    std::vector<int> scores(runs);
    for (int seed = 1; seed <= runs; ++seed) {
        std::unique_ptr<bots::Bot> bot = change ? fair_bot_with(mode, change) : bots::make_bot(kind, mode, seed);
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
        print_row("`fair`", difficulty, runs, bots::BotKind::Fair);
    const auto print_variant = [runs](const std::string& name, const PolicyChange& change) {
        print_row("`fair`, " + name, "normal", runs, bots::BotKind::Fair, change);
    };
    print_variant("not evading", setting(&bots::Policy::foresight, bots::Foresight::None));
    print_variant("not timing spikes", setting(&bots::Policy::times_spikes, false));
    print_variant("fetching no items", setting(&bots::Policy::gathers, false));
    print_variant("without the bow", setting(&bots::Policy::shoots, false));
    print_variant("without high beam", setting(&bots::Policy::avoided_light, rules::Light::High));
    print_variant("never dark", setting(&bots::Policy::avoided_light, rules::Light::Off));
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
        fmt::print(stderr, "endless_table: {}\n", error.what());
        return 1;
    }
}
