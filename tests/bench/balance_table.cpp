// Prints Escape's tables in docs/balance.md: `balance_table [GAMES [FIRST_SEED]]`.
#include <fmt/format.h>

#include "bench/sampling.hpp"
#include "bots/fair/fair_bot.hpp"
#include "content/mode_file.hpp"

namespace shadowlight {
namespace {

struct Variant {
    const char* name;
    bots::FairPolicy policy;
};

constexpr std::array<Variant, 9> kVariants{{
    {"never switches off", {.avoided_light = rules::Light::Off}},
    {"never uses low", {.avoided_light = rules::Light::Low}},
    {"never uses high", {.avoided_light = rules::Light::High}},
    {"never cranks", {.cranks = false}},
    {"does not listen", {.listens = false}},
    {"flicks between low and off", {.flicks_to = rules::Light::Off}},
    {"flicks between low and high", {.flicks_to = rules::Light::High}},
    {"camps on the crank", {.camps = true}},
    {"walks backward", {.walks_backward = true}},
}};

Sample print_bot(const rules::Mode& mode, Seeds seeds, bots::BotKind kind) {
    Sample sample = sample_of(
        mode, seeds, [kind](const rules::World& world) { return bots::make_bot(kind, world.mode, world.seed); });
    std::array<int, 3> deaths{};
    for (const bots::GameResult& result : sample.results)
        if (result.ending == rules::Ending::Dead) deaths.at(result.level_number - 1) += 1;
    const auto percent = [&](int games) { return 100.0 * games / seeds.count; };
    const bots::PlayoutStats tally = bots::summarise(sample.results);
    fmt::print("| `{}` | `{}` | {} | {} | {:.0f}, {:.0f}, {:.0f} | {:.0f} | {} |\n", mode.difficulty,
               bots::kBotNames[static_cast<std::size_t>(kind)], win_rate(sample), tally.median_turns,
               percent(deaths[0]), percent(deaths[1]), percent(deaths[2]), 100 * sample.shaken, tally.stuck);
    std::fflush(stdout);
    return sample;
}

void print_variant(const rules::Mode& mode, Seeds seeds, const Variant& variant, const Sample& best) {
    const Sample sample = sample_of(mode, seeds, [&](const rules::World& world) {
        return std::make_unique<bots::FairBot>(world.mode, variant.policy);
    });
    fmt::print("| {} | {} | {} |\n", variant.name, win_rate(sample), change_in_wins(sample, best));
    std::fflush(stdout);
}

void print_tables(Seeds seeds) {
    const auto escape = [](const char* difficulty) {
        return content::read_mode(SHADOWLIGHT_DATA_DIR "/assets/modes", "escape", difficulty);
    };
    const rules::Mode normal = escape("normal");
    fmt::print(
        "| Difficulty | Bot | Wins, % | Median turns | Dies on level 1, 2, 3, % | Turns under {} sanity, % | Stuck |\n"
        "|---|---|---|---|---|---|---|\n",
        kShakenBelow);
    print_bot(escape("gentle"), seeds, bots::BotKind::Fair);
    const Sample best = print_bot(normal, seeds, bots::BotKind::Fair);
    print_bot(escape("nightmare"), seeds, bots::BotKind::Fair);
    print_bot(normal, seeds, bots::BotKind::Reckless);
    print_bot(normal, seeds, bots::BotKind::Random);

    fmt::print("\n| `fair` on `normal`, but it | Wins, % | Change, points |\n|---|---|---|\n");
    for (const Variant& variant : kVariants) print_variant(normal, seeds, variant, best);
}

}  // namespace

}  // namespace shadowlight

int main(int argc, char** argv) {
    return shadowlight::run_bench("balance_table", {argv + 1, argv + argc}, shadowlight::print_tables);
}
