#include "bots/trial.hpp"

#include "rules/step.hpp"

namespace shadowlight {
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

GameResult result_of(const World& world) {
    return {world.restarts > 0 ? Ending::Dead : world.over, world.turn, world.level_number};
}

GameResult play_out(World world, std::unique_ptr<Bot> bot,
                    const std::function<void(const World&, const Events&)>& after_each,
                    const std::function<void(const Command&)>& record) {
    Seat seat(std::move(bot));
    while (!result_of(world).ending && world.turn < kTurnLimit) {
        const Command command = seat.next_command(world);
        const Events events = step(world, command);
        if (record) record(command);
        seat.witness(events);
        if (after_each) after_each(world, events);
    }
    return result_of(world);
}

Tally tally_of(std::span<const GameResult> results) {
    Tally tally{.runs = static_cast<int>(results.size()),
                .wins = static_cast<int>(std::ranges::count(results, Ending::Won, &GameResult::ending))};
    std::vector<int> turns;
    std::vector<int> levels;
    for (const GameResult& result : results) {
        if (!result.ending) tally.stuck += 1;
        if (result.ending == Ending::Won || tally.wins == 0) turns.push_back(result.turns);
        levels.push_back(result.level_number);
    }
    tally.median_turns = median_of(std::move(turns));
    tally.median_level = median_of(std::move(levels));
    return tally;
}

}  // namespace shadowlight
