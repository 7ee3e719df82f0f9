#include "ui/hints/hint_rules.hpp"

#include <algorithm>

#include "grid/arc.hpp"
#include "input/mode_actions.hpp"
#include "rules/combat/stats.hpp"
#include "rules/items/gear.hpp"
#include "ui/hints/hint_text.hpp"
#include "ui/hud/meters.hpp"
#include "ui/interactions.hpp"
#include "ui/mode_features.hpp"
#include "ui/text/item_text.hpp"

namespace shadowlight::ui {
namespace {

// The turns from which the unhurried hints are given.
constexpr int kTurnForWaiting = 3;
constexpr int kTurnForLowBeam = 10;
constexpr int kTurnForDraught = 20;
constexpr int kTurnForMap = 32;
constexpr int kTurnForSprinting = 60;

constexpr int kWorryingSanityPercent = 70;
constexpr int kPlainViewDegrees = 60;  // what is at the very edge of the beam goes unnoticed

template <typename... Kinds>
bool happened(const HintTrigger& now) {
    return std::ranges::any_of(now.events,
                               [](const rules::Event& event) { return (std::holds_alternative<Kinds>(event) || ...); });
}

bool always(const HintTrigger& /*now*/) { return true; }
bool never(const HintTrigger& /*now*/) { return false; }

template <int Turn>
bool from_turn(const HintTrigger& now) {
    return now.world.turn >= Turn;
}

template <rules::Light Setting>
bool switched_to(const HintTrigger& now) {
    return happened<rules::LightSwitched>(now) && now.world.player.light == Setting;
}

template <levels::Tile Kind>
bool sees_tile(const HintTrigger& now) {
    const Arc ahead(now.world.player.heading, kPlainViewDegrees);
    return std::ranges::any_of(now.perception.seen, [&](Cell cell) {
        return now.world.level().tile_at(cell) == Kind && ahead.contains(cell - now.world.player.cell);
    });
}

// What is taught of a kind by its name is not true of one that catches, nor of one that can be fought.
bool sees_kind(const HintTrigger& now, std::string_view name) {
    return std::ranges::any_of(now.perception.creatures, [&](const rules::Creature& creature) {
        const rules::CreatureKind& kind = now.world.kind_of(creature);
        return kind.name == name && !kind.catches && !now.world.mode.fights;
    });
}

bool sees_burrower(const HintTrigger& now) { return sees_kind(now, "burrower"); }
bool sees_stalker(const HintTrigger& now) { return sees_kind(now, "stalker"); }
bool sees_sleeper(const HintTrigger& now) { return sees_kind(now, "sleeper"); }

bool has_power(const HintTrigger& now) { return now.world.player.power > 0 || now.world.player.batteries > 0; }

bool can_face_shadow(const HintTrigger& now) { return has_power(now) && sees_kind(now, "shadow"); }

// Only of a blow that the beam can still stop.
bool is_warned(const HintTrigger& now) {
    const bool holds =
        now.world.light_rules(rules::Light::High).effect != rules::BeamEffect::None || !now.world.mode.fights;
    return holds && has_power(now) &&
           std::ranges::any_of(now.world.floor().creatures, [&](const rules::Creature& creature) {
               return creature.temper == rules::Temper::WindingUp &&
                      creature.turns_held < now.world.kind_of(creature).hold_turns;
           });
}

// Not for one who is only passing through off on the way to low.
bool lingers_in_dark(const HintTrigger& now) {
    return has_power(now) && now.world.player.light == rules::Light::Off && happened<rules::Walked, rules::Waited>(now);
}

bool is_out_of_light(const HintTrigger& now) { return !has_power(now) && now.world.player.light == rules::Light::Off; }

bool is_short_of_power(const HintTrigger& now) {
    return is_critical(now.world.player.power, now.world.mode.full_power) && now.world.player.batteries == 0;
}

bool found_power(const HintTrigger& now) { return happened<rules::Cranked>(now) || !is_short_of_power(now); }

bool has_low_sanity(const HintTrigger& now) {
    return has_power(now) && now.world.light_rules(rules::Light::High).turns_per_heal > 0 &&
           now.world.player.sanity * 100 <= rules::full_sanity_of(now.world) * kWorryingSanityPercent;
}

bool looked_round(const HintTrigger& now) { return now.looked_round; }

bool has_tape(const HintTrigger& now) { return !now.world.player.relics.empty(); }

bool could_dim(const HintTrigger& now) {
    return from_turn<kTurnForLowBeam>(now) && now.world.player.light != rules::Light::Off;
}

bool feels_draught(const HintTrigger& now) {
    return from_turn<kTurnForDraught>(now) && now.perception.draught.has_value();
}

bool scores_evasion(const HintTrigger& now) { return now.world.mode.scoring == rules::Scoring::Evasion; }

// Only of a blow that a step can escape.
bool can_dodge(const HintTrigger& now) {
    return scores_evasion(now) &&
           std::ranges::any_of(now.world.floor().creatures, [&](const rules::Creature& creature) {
               return creature.temper == rules::Temper::WindingUp && !now.world.kind_of(creature).lunges;
           });
}

bool has_roused_catcher(const HintTrigger& now) {
    return std::ranges::any_of(now.world.floor().creatures, [&](const rules::Creature& creature) {
        return now.world.kind_of(creature).catches && creature.last_seen &&
               (creature.temper != rules::Temper::Asleep || creature.is_stirring());
    });
}

bool hears_catcher_asleep(const HintTrigger& now) {
    return std::ranges::any_of(now.perception.noises, [&](const rules::Noise& noise) {
        return noise.asleep && now.world.mode.creatures[noise.kind].catches;
    });
}

bool must_aim_with_care(const HintTrigger& now) { return input::is_aimed_manually(now.world.mode); }

bool has_objective(const HintTrigger& now) { return has_chambers(now.world.mode); }

bool sees_creature_to_evade(const HintTrigger& now) { return scores_evasion(now) && !now.perception.creatures.empty(); }

std::ptrdiff_t kinds_held(const HintTrigger& now, bool (*test)(rules::Effect)) {
    return std::ranges::count_if(now.world.player.pack, [&](const rules::Stack& stack) {
        return stack.count > 0 && test(now.world.mode.gear[stack.gear].effect);
    });
}

bool has_arrows(const HintTrigger& now) {
    const rules::Player& player = now.world.player;
    if (player.worn[rules::slot_of(rules::ObjectType::Ranged)]) return shots_carried(now.world.mode, player) > 0;
    return kinds_held(now, [](rules::Effect effect) { return effect == rules::Effect::Arrows; }) > 0;
}

bool has_choice_of_defence(const HintTrigger& now) { return kinds_held(now, rules::is_defence) > 1; }

// Where things are made, the hint on that opens the inventory.
bool has_gear(const HintTrigger& now) {
    return !rules::has_recipes(now.world.mode) &&
           (kinds_held(now, rules::is_carried) > 0 || !now.world.player.boons.empty());
}

bool has_enough_parts(const HintTrigger& now) {
    return std::ranges::any_of(now.world.mode.gear, [&](const rules::GearKind& gear) {
        return rules::can_craft(now.world.mode, now.world.player.pack, gear);
    });
}

bool can_throw(const HintTrigger& now) { return kinds_held(now, rules::is_thrown) > 0; }

bool is_in_line_of_fire(const HintTrigger& now) {
    return std::ranges::any_of(now.world.floor().creatures, [&](const rules::Creature& creature) {
        return std::ranges::count(line_of_fire(now.world, creature), now.world.player.cell) > 0;
    });
}

bool sees_shunner(const HintTrigger& now) {
    return std::ranges::any_of(now.perception.creatures, [&](const rules::Creature& creature) {
        return now.world.kind_of(creature).shuns_light;
    });
}

bool is_in_plant(const HintTrigger& now) { return now.world.mode.has_plant(); }
bool sees_chasm_to_leap(const HintTrigger& now) {
    return now.world.mode.moves.leaps && sees_tile<levels::Tile::Chasm>(now);
}
bool could_sprint(const HintTrigger& now) { return now.world.mode.moves.sprints && from_turn<kTurnForSprinting>(now); }

bool sees_ladder(const HintTrigger& now) { return !now.world.mode.descends && sees_tile<levels::Tile::Ladder>(now); }
bool sees_stair(const HintTrigger& now) { return now.world.mode.descends && sees_tile<levels::Tile::Hatch>(now); }
bool sees_enemy(const HintTrigger& now) { return now.world.mode.fights && !now.perception.creatures.empty(); }

bool has_fought(const HintTrigger& now) { return now.world.mode.fights && now.world.score > 0; }

template <bool (*Test)(rules::ObjectType)>
bool carries(const HintTrigger& now) {
    return std::ranges::any_of(now.world.player.carried,
                               [&](const rules::Object& object) { return Test(now.world.kind_of(object).type); });
}

template <rules::Verb Done>
bool handled(const HintTrigger& now) {
    return std::ranges::any_of(now.events, [](const rules::Event& event) {
        const auto* handling = std::get_if<rules::ObjectHandled>(&event);
        return handling != nullptr && handling->verb == Done;
    });
}

// In the order of HintTopic. The interface says when the inventory, the journal and the map have been opened.
constexpr std::array<HintRule, kTopicCount> kHintRules{{
    {Urgency::Instant, 1, is_warned, happened<rules::CreatureHeld, rules::CreatureBurned>, hint_on_warning},
    {Urgency::Instant, 1, is_in_line_of_fire, never, hint_on_line_of_fire},
    {Urgency::Instant, 1, can_dodge, never, hint_on_dodging},
    {Urgency::Pressing, 6, sees_shunner, never, hint_on_shunner},
    {Urgency::Pressing, 10, sees_enemy, happened<rules::Attacked>, hint_on_fighting},
    {Urgency::Pressing, 8, has_roused_catcher, happened<rules::CreatureDestroyed, rules::Climbed, rules::Restarted>,
     hint_on_catcher},
    {Urgency::Pressing, 8, hears_catcher_asleep, happened<rules::Climbed>, hint_on_breathing},
    {Urgency::Pressing, 6, sees_burrower, happened<rules::Climbed>, hint_on_burrower},
    {Urgency::Pressing, 5, sees_stalker, happened<rules::Climbed>, hint_on_stalker},
    {Urgency::Pressing, 5, sees_sleeper, happened<rules::Climbed>, hint_on_sleeper},
    {Urgency::Pressing, 6, can_face_shadow, happened<rules::CreatureThrown, rules::CreatureDestroyed, rules::Climbed>,
     hint_on_shadow},
    {Urgency::Pressing, 6, lingers_in_dark, happened<rules::LightSwitched>, hint_on_darkness},
    {Urgency::Pressing, 30, is_out_of_light, has_power, hint_on_dead_light},
    {Urgency::Pressing, 10, is_short_of_power, found_power, hint_on_power},
    {Urgency::Advice, 8, has_low_sanity, switched_to<rules::Light::High>, hint_on_sanity},
    {Urgency::Basic, 12, carries<rules::is_wearable>, handled<rules::Verb::Wear>, hint_on_wearing},
    {Urgency::Basic, 8, carries<rules::is_usable>, handled<rules::Verb::Use>, hint_on_using},
    {Urgency::Basic, 5, sees_tile<levels::Tile::Gate>, happened<rules::GateUnlocked>, hint_on_gate},
    {Urgency::Basic, 10, sees_ladder, happened<rules::Climbed>, hint_on_ladder},
    {Urgency::Basic, 6, sees_stair, happened<rules::Climbed>, hint_on_stair},
    {Urgency::Basic, 10, always, happened<rules::Walked>, hint_on_walking},
    {Urgency::Basic, 6, always, looked_round, hint_on_looking},
    {Urgency::Basic, 6, is_in_plant, happened<rules::GeneratorStarted>, hint_on_plan},
    {Urgency::Basic, 10, has_enough_parts, happened<rules::Crafted>, hint_on_crafting},
    {Urgency::Basic, 8, sees_tile<levels::Tile::Seam>, happened<rules::SeamBroken>, hint_on_seam},
    {Urgency::Basic, 8, sees_tile<levels::Tile::Generator>, happened<rules::GeneratorStarted>, hint_on_generator},
    {Urgency::Basic, 6, sees_chasm_to_leap, happened<rules::Leapt>, hint_on_leaping},
    {Urgency::Basic, 6, can_throw, happened<rules::Threw>, hint_on_throwing},
    {Urgency::Advice, 5, sees_tile<levels::Tile::Bulkhead>, happened<rules::BulkheadOpened>, hint_on_bulkhead},
    {Urgency::Basic, 5, sees_tile<levels::Tile::Switch>, happened<rules::SwitchThrown>, hint_on_switch},
    {Urgency::Advice, 8, must_aim_with_care, happened<rules::Climbed>, hint_on_sweeping},
    {Urgency::Basic, 10, has_objective, happened<rules::ChestOpened>, hint_on_objective},
    {Urgency::Advice, 7, sees_creature_to_evade, happened<rules::LevelScored>, hint_on_evasion},
    {Urgency::Advice, 6, sees_tile<levels::Tile::Spikes>, happened<rules::DoorSlammed>, hint_on_spikes},
    {Urgency::Basic, 8, has_arrows, happened<rules::ArrowShot>, hint_on_bow},
    {Urgency::Basic, 8, has_choice_of_defence, happened<rules::GearPreferred>, hint_on_defences},
    {Urgency::Advice, 8, has_gear, never, hint_on_inventory},
    {Urgency::Advice, 6, has_fought, never, hint_on_creatures},
    {Urgency::Advice, 10, has_tape, never, hint_on_journal},
    {Urgency::Advice, 6, from_turn<kTurnForWaiting>, happened<rules::Waited>, hint_on_waiting},
    {Urgency::Advice, 10, could_dim, switched_to<rules::Light::Low>, hint_on_low_beam},
    {Urgency::Advice, 8, feels_draught, happened<rules::Climbed>, hint_on_draught},
    {Urgency::Basic, 8, could_sprint, happened<rules::Sprinted>, hint_on_sprinting},
    {Urgency::Advice, 12, from_turn<kTurnForMap>, never, hint_on_map},
}};

}  // namespace

const HintRule& hint_rule(HintTopic topic) { return kHintRules[static_cast<std::size_t>(topic)]; }

bool suits_chase(HintTopic topic) {
    return hint_rule(topic).urgency == Urgency::Instant || topic == HintTopic::Burrower ||
           topic == HintTopic::Darkness || topic == HintTopic::Ladder;
}

}  // namespace shadowlight::ui
