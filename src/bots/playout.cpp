#include "bots/playout.hpp"

#include "rules/step.hpp"

namespace shadowlight::bots {
namespace {

constexpr int kTurnLimit = 20'000;

// Of two in the middle, the greater.
int median_of(std::vector<int> values) {
    if (values.empty()) return 0;
    const auto middle = values.begin() + std::ssize(values) / 2;
    std::ranges::nth_element(values, middle);
    return *middle;
}

}  // namespace

GameResult result_of(const rules::World& world) {
    return {world.restarts > 0 ? rules::Ending::Dead : world.over, world.turn, world.level_number};
}

GameResult play_out(rules::World world, std::unique_ptr<Bot> bot,
                    const std::function<void(const rules::World&, const rules::Events&)>& after_each,
                    const std::function<void(const rules::Command&)>& record) {
    BotController controller(std::move(bot));
    while (!result_of(world).ending && world.turn < kTurnLimit) {
        const rules::Command command = controller.next_command(world);
        const rules::Events events = rules::step(world, command);
        if (record) record(command);
        controller.observe(events);
        if (after_each) after_each(world, events);
    }
    return result_of(world);
}

PlayoutStats summarise(std::span<const GameResult> results) {
    PlayoutStats stats{.runs = static_cast<int>(results.size()),
                       .wins = static_cast<int>(std::ranges::count(results, rules::Ending::Won, &GameResult::ending))};
    std::vector<int> turns;
    std::vector<int> levels;
    for (const GameResult& result : results) {
        if (!result.ending) stats.stuck += 1;
        if (result.ending == rules::Ending::Won || stats.wins == 0) turns.push_back(result.turns);
        levels.push_back(result.level_number);
    }
    stats.median_turns = median_of(std::move(turns));
    stats.median_level = median_of(std::move(levels));
    return stats;
}

}  // namespace shadowlight::bots
