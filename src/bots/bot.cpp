#include "bots/bot.hpp"

#include "bots/baseline_bots.hpp"
#include "bots/depths/depths_bot.hpp"
#include "bots/endless/endless_bot.hpp"
#include "bots/fair/fair_bot.hpp"
#include "bots/night/night_bot.hpp"
#include "bots/works/works_bot.hpp"

namespace shadowlight::bots {

std::unique_ptr<Bot> make_bot(BotKind kind, const rules::Mode& mode, std::uint64_t seed) {
    if (kind != BotKind::Random && mode.has_plant())
        return std::make_unique<WorksBot>(mode, kind == BotKind::Fair ? WorksPolicy{} : kRecklessWorksPolicy);
    if (kind != BotKind::Random && mode.fights && mode.descends)
        return std::make_unique<DepthsBot>(mode, kind == BotKind::Fair ? DepthsPolicy{} : kRecklessDepthsPolicy);
    if (kind != BotKind::Random && mode.plan_of(1).generator == levels::Generator::Chamber)
        return std::make_unique<EndlessBot>(mode, kind == BotKind::Fair ? EndlessPolicy{} : kRecklessEndlessPolicy);
    if (kind == BotKind::Fair && std::ranges::any_of(mode.creatures, &rules::CreatureKind::catches))
        return std::make_unique<NightBot>(mode);
    switch (kind) {
        case BotKind::Fair: return std::make_unique<FairBot>(mode);
        case BotKind::Reckless: return std::make_unique<RecklessBot>(mode);
        case BotKind::Random: return std::make_unique<RandomBot>(mode, seed);
    }
    return nullptr;
}

}  // namespace shadowlight::bots
