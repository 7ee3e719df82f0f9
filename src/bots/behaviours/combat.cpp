#include "bots/behaviours/behaviours.hpp"
#include "bots/worth/loadout.hpp"
#include "grid/arc.hpp"
#include "rules/combat/creature_attacks.hpp"
#include "rules/combat/missiles.hpp"

namespace shadowlight::bots {
namespace {

// Below this much sanity, nothing is saved for the boss.
constexpr int kDesperateSanity = 35;
constexpr int kStepsOfWarning = 2;

Commands use_object(int slot) { return {rules::Handle{rules::Verb::Use, slot}}; }

// Those that can be fought: the nearest first, and of those the weakest.
std::vector<SeenCreature> opponents_of(const Context& context) {
    std::vector<SeenCreature> opponents;
    for (const SeenCreature& foe : context.foes)
        if (context.mode.fights && context.kind_of(foe).solid) opponents.push_back(foe);
    std::ranges::sort(opponents, {}, [&](const SeenCreature& foe) {
        const int toughness = context.kind_of(foe).boss ? foe.health / 2 : foe.health;  // to kill a boss ends the fight
        return std::tuple(steps_between(foe.cell, context.status.cell), toughness, foe.id);
    });
    return opponents;
}

bool is_in_melee(const Context& context, const std::vector<SeenCreature>& opponents) {
    return !opponents.empty() && steps_between(opponents.front().cell, context.status.cell) <= 1;
}

bool is_close(const Context& context, const SeenCreature& foe) {
    return steps_between(foe.cell, context.status.cell) <= kStepsOfWarning;
}

bool is_worth_a_bolt(const Context& context, const Loadout& loadout, const SeenCreature& foe) {
    const rules::CreatureKind& kind = context.kind_of(foe);
    const bool is_dire = kind.boss || kind.unique || context.status.sanity < kDesperateSanity;
    return is_dire && 2 * foe.health > loadout.melee_damage();
}

// A bolt or a shot, if either would do more than a blow.
std::optional<rules::Command> choose_shot(const Context& context, const SeenCreature& foe) {
    const Cell here = context.status.cell;
    if (!context.map.is_open(foe.cell) || !is_within(foe.cell, here, rules::kMissileReach)) return std::nullopt;
    const Loadout loadout(context.mode, context.status);
    const bool is_adjacent = steps_between(foe.cell, here) <= 1;
    const int blow = is_adjacent ? loadout.melee_damage() : 0;
    const int chance = rules::chance_to_hit(loadout.combat_stats(), foe.temper, true);
    const int to_beat = is_adjacent ? chance * blow : 100 * loadout.ranged_damage();
    const std::optional<int> wand = loadout.strongest_wand();
    if (wand && is_worth_a_bolt(context, loadout, foe) && 100 * loadout.wand_damage() > to_beat)
        return rules::Handle{rules::Verb::Use, *wand};
    if (loadout.ranged_damage() > blow && 2 * foe.health > blow) return rules::Shoot{};
    return std::nullopt;
}

}  // namespace

// A slow one leaves time for a blow between warning and strike.
Commands step_back(Context& context) {
    const std::vector<SeenCreature> opponents = opponents_of(context);
    if (!is_in_melee(context, opponents)) return {};
    const Status& status = context.status;
    const SeenCreature& foe = opponents.front();
    const rules::CreatureKind& kind = context.kind_of(foe);
    const int speed = Loadout(context.mode, status).combat_stats().speed;
    const bool is_slow = 2 * kind.ticks_per_act * speed >= 3 * rules::kTicksAtSpeedOne;
    const bool is_due = context.memory.creatures.find(foe.id)->warned_on.value_or(status.turn) < status.turn;
    if (kind.lunges || !is_slow || !is_due) return {};
    for (const Direction direction : kDirections) {
        const Cell to = status.cell + direction;
        const auto reaches = [&](const SeenCreature& other) { return steps_between(other.cell, to) <= 1; };
        if (context.map.is_open(to) && std::ranges::none_of(opponents, reaches))
            return {rules::Step{direction, heading_toward(foe.cell - to)}};
    }
    return {};
}

Commands drink_in_danger(Context& context) {
    const std::vector<SeenCreature> opponents = opponents_of(context);
    if (!is_in_melee(context, opponents)) return {};
    const Loadout loadout(context.mode, context.status);
    int worst = 0;
    for (const SeenCreature& foe : opponents) {
        const rules::CreatureKind& kind = context.kind_of(foe);
        if (!is_close(context, foe) || (kind.warns && foe.temper != rules::Temper::WindingUp)) continue;
        const Range harm = rules::harm_of(context.mode, kind, context.status.level_number);
        worst += rules::harm_after_defence(loadout.combat_stats(), harm.most);
    }
    // In a long fight it drinks a strike early, since one flask may not make up for one strike.
    const bool is_long = opponents.size() > 1 || opponents.front().health > loadout.melee_damage();
    const std::optional<int> flask = loadout.strongest_flask_within(kMaxRoll);
    return flask && context.status.sanity <= worst * (is_long ? 2 : 1) ? use_object(*flask) : Commands{};
}

Commands attack(Context& context) {
    const std::vector<SeenCreature> opponents = opponents_of(context);
    if (opponents.empty()) return {};
    const Cell offset = opponents.front().cell - context.status.cell;
    if (const std::optional<rules::Command> shot = choose_shot(context, opponents.front())) {
        const int degrees = degrees_between(context.status.heading, heading_toward(offset));
        return degrees == 0 ? Commands{*shot} : Commands{rules::Look{degrees}, *shot};
    }
    if (!is_in_melee(context, opponents)) return {};
    return {rules::Step{direction_of(offset), heading_toward(offset)}};
}

Commands manage_inventory(Context& context) {
    const Status& status = context.status;
    const std::vector<rules::Item>& underfoot = context.observation.underfoot;
    const Loadout loadout(context.mode, status);
    if (!underfoot.empty() && loadout.has_room()) return {rules::Handle{rules::Verb::Take}};
    if (const std::optional<Loadout::Exchange> exchange = loadout.exchange_for(underfoot))
        return {rules::Handle{rules::Verb::Destroy, exchange->carried},
                rules::Handle{rules::Verb::Take, exchange->lying}};
    if (const std::optional<int> slot = loadout.best_to_wear()) return {rules::Handle{rules::Verb::Wear, *slot}};
    if (const std::optional<int> flask = loadout.strongest_flask_within(status.full_sanity - status.sanity))
        return use_object(*flask);

    const auto is_hunter = [&](const SeenCreature& foe) {
        return foe.temper == rules::Temper::Hunting && is_close(context, foe);
    };
    if (std::ranges::any_of(opponents_of(context), is_hunter)) return {};
    for (const rules::ItemType type : {rules::ItemType::Food, rules::ItemType::Book, rules::ItemType::Container})
        if (const std::optional<int> slot = loadout.first(type)) return use_object(*slot);
    const std::optional<int> scroll = loadout.first(rules::ItemType::Scroll);
    return scroll && !context.map.is_mapped() ? use_object(*scroll) : Commands{};
}

}  // namespace shadowlight::bots
