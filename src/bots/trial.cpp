#include "bots/trial.hpp"

#include "rules/step.hpp"

namespace shadowlight {
namespace {

constexpr int kTurnLimit = 20'000;
constexpr int kMostCommandsInTurn = 1'000;  // free commands alone would never reach the limit on turns

// Of two in the middle, the greater.
int median_of(std::vector<int> values) {
    if (values.empty()) return 0;
    const auto middle = values.begin() + std::ssize(values) / 2;
    std::ranges::nth_element(values, middle);
    return *middle;
}

}  // namespace

Outcome outcome_of(const World& world) { return {world.over, world.turn, world.level_number}; }

Outcome play_out(World world, std::unique_ptr<Bot> bot,
                 const std::function<void(const World&, const Events&)>& after_each) {
    Seat seat(std::move(bot));
    int commands_in_turn = 0;
    while (!world.over && world.turn < kTurnLimit && commands_in_turn < kMostCommandsInTurn) {
        const int turn = world.turn;
        const Events events = step(world, seat.next_command(world));
        seat.witness(events);
        if (after_each) after_each(world, events);
        commands_in_turn = world.turn == turn ? commands_in_turn + 1 : 0;
    }
    return outcome_of(world);
}

Tally tally_of(std::span<const Outcome> outcomes) {
    Tally tally{.runs = static_cast<int>(outcomes.size()),
                .wins = static_cast<int>(std::ranges::count(outcomes, Ending::Won, &Outcome::ending))};
    std::vector<int> turns;
    std::vector<int> levels;
    for (const Outcome& outcome : outcomes) {
        if (!outcome.ending) tally.stuck += 1;
        if (outcome.ending == Ending::Won || tally.wins == 0) turns.push_back(outcome.turns);
        levels.push_back(outcome.level_number);
    }
    tally.median_turns = median_of(std::move(turns));
    tally.median_level = median_of(std::move(levels));
    return tally;
}

}  // namespace shadowlight
