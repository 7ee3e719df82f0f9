#include "bots/bot.hpp"

#include "bots/depths/delver.hpp"
#include "bots/endless/runner.hpp"
#include "bots/fair.hpp"
#include "bots/night/night_bot.hpp"
#include "bots/random.hpp"
#include "bots/reckless.hpp"
#include "bots/works/fitter.hpp"

namespace shadowlight {

std::unique_ptr<Bot> make_bot(BotKind kind, const Mode& mode, std::uint64_t seed) {
    if (kind != BotKind::Random && mode.has_plant())
        return std::make_unique<FitterBot>(mode, kind == BotKind::Fair ? FitterHabits{} : kRecklessFitter);
    if (kind != BotKind::Random && mode.fights && mode.descends)
        return std::make_unique<DelverBot>(mode, kind == BotKind::Fair ? DelverHabits{} : kRecklessDelver);
    if (kind != BotKind::Random && mode.plan_of(1).generator == Generator::Chamber)
        return std::make_unique<RunnerBot>(mode, kind == BotKind::Fair ? RunnerHabits{} : kRecklessRunner);
    if (kind == BotKind::Fair && std::ranges::any_of(mode.creatures, &CreatureKind::catches))
        return std::make_unique<NightBot>(mode);
    switch (kind) {
        case BotKind::Fair: return std::make_unique<FairBot>(mode);
        case BotKind::Reckless: return std::make_unique<RecklessBot>(mode);
        case BotKind::Random: return std::make_unique<RandomBot>(mode, seed);
    }
    return nullptr;
}

}  // namespace shadowlight
