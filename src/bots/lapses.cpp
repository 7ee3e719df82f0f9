#include "bots/lapses.hpp"

#include "bots/bearings.hpp"
#include "grid/arc.hpp"

namespace shadowlight::bots {
namespace {

// Far from the numbers of the streams that levels are made from.
constexpr std::uint64_t kLapseStream = 1ULL << 40U;

}  // namespace

LapseDice::LapseDice(Lapses lapses, std::uint64_t seed)
    : lapses_(lapses), random_(Random::stream(seed, kLapseStream)) {}

bool LapseDice::loses_turn(int turn) {
    return std::exchange(rolled_on_, turn) != turn && random_.chance(lapses_.turns_lost, 100);
}

Commands LapseDice::misaimed(Commands commands) {
    if (commands.empty() || std::holds_alternative<rules::Look>(commands.back())) return commands;
    const int error = random_.between(-lapses_.aim_error, lapses_.aim_error);
    if (int* heading = heading_in(commands.back())) {
        *heading = wrap_heading(*heading + error);
        return commands;
    }
    const auto is_look = [](const rules::Command& command) { return std::holds_alternative<rules::Look>(command); };
    if (const auto last = std::find_if(commands.rbegin(), commands.rend(), is_look); last != commands.rend())
        std::get<rules::Look>(*last).degrees += error;
    return commands;
}

}  // namespace shadowlight::bots
