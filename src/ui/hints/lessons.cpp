#include "ui/hints/lessons.hpp"

#include <algorithm>

#include "grid/arc.hpp"
#include "input/repertoire.hpp"
#include "rules/crafting.hpp"
#include "rules/prowess.hpp"
#include "ui/contents.hpp"
#include "ui/gear_words.hpp"
#include "ui/hints/plant_wording.hpp"
#include "ui/hints/wording.hpp"
#include "ui/hud/meters.hpp"
#include "ui/object_words.hpp"
#include "ui/prospects.hpp"

namespace shadowlight {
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
bool happened(const Occasion& now) {
    return std::ranges::any_of(now.events,
                               [](const Event& event) { return (std::holds_alternative<Kinds>(event) || ...); });
}

bool at_once(const Occasion& /*now*/) { return true; }
bool by_no_deed(const Occasion& /*now*/) { return false; }

template <int Turn>
bool from_turn(const Occasion& now) {
    return now.world.turn >= Turn;
}

template <Light Setting>
bool switched_to(const Occasion& now) {
    return happened<LightSwitched>(now) && now.world.player.light == Setting;
}

template <Tile Kind>
bool sees_tile(const Occasion& now) {
    const Arc ahead(now.world.player.heading, kPlainViewDegrees);
    return std::ranges::any_of(now.perception.seen, [&](Cell cell) {
        return now.world.level().tile_at(cell) == Kind && ahead.contains(cell - now.world.player.cell);
    });
}

// What is taught of a kind by its name is not true of one that catches, nor of one that can be fought.
bool sees_kind(const Occasion& now, std::string_view name) {
    return std::ranges::any_of(now.perception.creatures, [&](const Creature& creature) {
        const CreatureKind& kind = now.world.kind_of(creature);
        return kind.name == name && !kind.catches && !now.world.mode.fights;
    });
}

bool sees_burrower(const Occasion& now) { return sees_kind(now, "burrower"); }
bool sees_stalker(const Occasion& now) { return sees_kind(now, "stalker"); }
bool sees_sleeper(const Occasion& now) { return sees_kind(now, "sleeper"); }

bool has_power(const Occasion& now) { return now.world.player.power > 0 || now.world.player.batteries > 0; }

bool can_face_shadow(const Occasion& now) { return has_power(now) && sees_kind(now, "shadow"); }

// Only of a blow that the beam can still stop.
bool is_warned(const Occasion& now) {
    const bool holds = now.world.light_rules(Light::High).effect != BeamEffect::None || !now.world.mode.fights;
    return holds && has_power(now) && std::ranges::any_of(now.world.floor().creatures, [&](const Creature& creature) {
               return creature.temper == Temper::WindingUp &&
                      creature.turns_held < now.world.kind_of(creature).hold_turns;
           });
}

// Not for one who is only passing through off on the way to low.
bool lingers_in_dark(const Occasion& now) {
    return has_power(now) && now.world.player.light == Light::Off && happened<Walked, Waited>(now);
}

bool is_benighted(const Occasion& now) { return !has_power(now) && now.world.player.light == Light::Off; }

bool is_short_of_power(const Occasion& now) {
    return is_alarming(now.world.player.power, now.world.mode.full_power) && now.world.player.batteries == 0;
}

bool found_power(const Occasion& now) { return happened<Cranked>(now) || !is_short_of_power(now); }

bool is_shaken(const Occasion& now) {
    return has_power(now) && now.world.light_rules(Light::High).turns_per_heal > 0 &&
           now.world.player.sanity * 100 <= full_sanity_of(now.world) * kWorryingSanityPercent;
}

bool looked_round(const Occasion& now) { return now.looked_round; }

bool has_tape(const Occasion& now) { return !now.world.player.relics.empty(); }

bool could_dim(const Occasion& now) { return from_turn<kTurnForLowBeam>(now) && now.world.player.light != Light::Off; }

bool feels_draught(const Occasion& now) {
    return from_turn<kTurnForDraught>(now) && now.perception.draught.has_value();
}

bool scores_evasion(const Occasion& now) { return now.world.mode.scoring == Scoring::Evasion; }

// Only of a blow that a step can escape.
bool can_dodge(const Occasion& now) {
    return scores_evasion(now) && std::ranges::any_of(now.world.floor().creatures, [&](const Creature& creature) {
               return creature.temper == Temper::WindingUp && !now.world.kind_of(creature).lunges;
           });
}

bool has_roused_catcher(const Occasion& now) {
    return std::ranges::any_of(now.world.floor().creatures, [&](const Creature& creature) {
        return now.world.kind_of(creature).catches && creature.last_seen &&
               (creature.temper != Temper::Asleep || creature.is_stirring());
    });
}

bool hears_catcher_asleep(const Occasion& now) {
    return std::ranges::any_of(now.perception.noises, [&](const Noise& noise) {
        return noise.asleep && now.world.mode.creatures[noise.kind].catches;
    });
}

bool must_aim_with_care(const Occasion& now) { return is_aimed_with_care(now.world.mode); }

bool has_errand(const Occasion& now) { return has_chambers(now.world.mode); }

bool sees_quarry(const Occasion& now) { return scores_evasion(now) && !now.perception.creatures.empty(); }

std::ptrdiff_t kinds_in_hand(const Occasion& now, bool (*test)(Effect)) {
    return std::ranges::count_if(now.world.player.pack, [&](const Stack& stack) {
        return stack.count > 0 && test(now.world.mode.gear[stack.gear].effect);
    });
}

bool has_arrows(const Occasion& now) {
    const Player& player = now.world.player;
    if (player.worn[slot_of(ObjectType::Ranged)]) return shots_carried(now.world.mode, player) > 0;
    return kinds_in_hand(now, [](Effect effect) { return effect == Effect::Arrows; }) > 0;
}

bool has_choice_of_defence(const Occasion& now) { return kinds_in_hand(now, is_defence) > 1; }

// Where things are made, the hint on that opens the inventory.
bool has_gear(const Occasion& now) {
    return !has_recipes(now.world.mode) && (kinds_in_hand(now, is_carried) > 0 || !now.world.player.boons.empty());
}

bool has_parts_enough(const Occasion& now) {
    return std::ranges::any_of(now.world.mode.gear, [&](const GearKind& gear) {
        return can_craft(now.world.mode, now.world.player.pack, gear);
    });
}

bool can_throw(const Occasion& now) { return kinds_in_hand(now, is_thrown) > 0; }

bool is_in_line_of_fire(const Occasion& now) {
    return std::ranges::any_of(now.world.floor().creatures, [&](const Creature& creature) {
        return std::ranges::count(line_of_fire(now.world, creature), now.world.player.cell) > 0;
    });
}

bool sees_shunner(const Occasion& now) {
    return std::ranges::any_of(now.perception.creatures,
                               [&](const Creature& creature) { return now.world.kind_of(creature).shuns_light; });
}

bool is_in_plant(const Occasion& now) { return now.world.mode.has_plant(); }
bool sees_chasm_to_leap(const Occasion& now) { return now.world.mode.moves.leaps && sees_tile<Tile::Chasm>(now); }
bool could_sprint(const Occasion& now) { return now.world.mode.moves.sprints && from_turn<kTurnForSprinting>(now); }

bool sees_ladder(const Occasion& now) { return !now.world.mode.descends && sees_tile<Tile::Ladder>(now); }
bool sees_stair(const Occasion& now) { return now.world.mode.descends && sees_tile<Tile::Hatch>(now); }
bool sees_foe(const Occasion& now) { return now.world.mode.fights && !now.perception.creatures.empty(); }

bool has_fought(const Occasion& now) { return now.world.mode.fights && now.world.score > 0; }

template <bool (*Test)(ObjectType)>
bool carries(const Occasion& now) {
    return std::ranges::any_of(now.world.player.carried,
                               [&](const Object& object) { return Test(now.world.kind_of(object).type); });
}

template <Verb Done>
bool handled(const Occasion& now) {
    return std::ranges::any_of(now.events, [](const Event& event) {
        const auto* deed = std::get_if<ObjectHandled>(&event);
        return deed != nullptr && deed->verb == Done;
    });
}

// In the order of Topic. The interface says when the inventory, the journal and the map have been opened.
constexpr std::array<Lesson, kTopicCount> kLessons{{
    {Urgency::Instant, 1, is_warned, happened<CreatureHeld, CreatureBurned>, hint_on_warning},
    {Urgency::Instant, 1, is_in_line_of_fire, by_no_deed, hint_on_line_of_fire},
    {Urgency::Instant, 1, can_dodge, by_no_deed, hint_on_dodging},
    {Urgency::Pressing, 6, sees_shunner, by_no_deed, hint_on_shunner},
    {Urgency::Pressing, 10, sees_foe, happened<Attacked>, hint_on_fighting},
    {Urgency::Pressing, 8, has_roused_catcher, happened<CreatureDestroyed, Climbed, Restarted>, hint_on_catcher},
    {Urgency::Pressing, 8, hears_catcher_asleep, happened<Climbed>, hint_on_breathing},
    {Urgency::Pressing, 6, sees_burrower, happened<Climbed>, hint_on_burrower},
    {Urgency::Pressing, 5, sees_stalker, happened<Climbed>, hint_on_stalker},
    {Urgency::Pressing, 5, sees_sleeper, happened<Climbed>, hint_on_sleeper},
    {Urgency::Pressing, 6, can_face_shadow, happened<CreatureThrown, CreatureDestroyed, Climbed>, hint_on_shadow},
    {Urgency::Pressing, 6, lingers_in_dark, happened<LightSwitched>, hint_on_darkness},
    {Urgency::Pressing, 30, is_benighted, has_power, hint_on_dead_light},
    {Urgency::Pressing, 10, is_short_of_power, found_power, hint_on_power},
    {Urgency::Advice, 8, is_shaken, switched_to<Light::High>, hint_on_sanity},
    {Urgency::Basic, 12, carries<is_worn>, handled<Verb::Wear>, hint_on_wearing},
    {Urgency::Basic, 8, carries<is_used>, handled<Verb::Use>, hint_on_using},
    {Urgency::Basic, 5, sees_tile<Tile::Gate>, happened<GateUnlocked>, hint_on_gate},
    {Urgency::Basic, 10, sees_ladder, happened<Climbed>, hint_on_ladder},
    {Urgency::Basic, 6, sees_stair, happened<Climbed>, hint_on_stair},
    {Urgency::Basic, 10, at_once, happened<Walked>, hint_on_walking},
    {Urgency::Basic, 6, at_once, looked_round, hint_on_looking},
    {Urgency::Basic, 6, is_in_plant, happened<GeneratorStarted>, hint_on_plan},
    {Urgency::Basic, 10, has_parts_enough, happened<Crafted>, hint_on_crafting},
    {Urgency::Basic, 8, sees_tile<Tile::Seam>, happened<SeamBroken>, hint_on_seam},
    {Urgency::Basic, 8, sees_tile<Tile::Generator>, happened<GeneratorStarted>, hint_on_generator},
    {Urgency::Basic, 6, sees_chasm_to_leap, happened<Leapt>, hint_on_leaping},
    {Urgency::Basic, 6, can_throw, happened<Threw>, hint_on_throwing},
    {Urgency::Advice, 5, sees_tile<Tile::Bulkhead>, happened<BulkheadOpened>, hint_on_bulkhead},
    {Urgency::Basic, 5, sees_tile<Tile::Switch>, happened<SwitchThrown>, hint_on_switch},
    {Urgency::Advice, 8, must_aim_with_care, happened<Climbed>, hint_on_sweeping},
    {Urgency::Basic, 10, has_errand, happened<ChestOpened>, hint_on_errand},
    {Urgency::Advice, 7, sees_quarry, happened<LevelScored>, hint_on_evasion},
    {Urgency::Advice, 6, sees_tile<Tile::Spikes>, happened<DoorSlammed>, hint_on_spikes},
    {Urgency::Basic, 8, has_arrows, happened<ArrowShot>, hint_on_bow},
    {Urgency::Basic, 8, has_choice_of_defence, happened<GearPreferred>, hint_on_defences},
    {Urgency::Advice, 8, has_gear, by_no_deed, hint_on_inventory},
    {Urgency::Advice, 6, has_fought, by_no_deed, hint_on_creatures},
    {Urgency::Advice, 10, has_tape, by_no_deed, hint_on_journal},
    {Urgency::Advice, 6, from_turn<kTurnForWaiting>, happened<Waited>, hint_on_waiting},
    {Urgency::Advice, 10, could_dim, switched_to<Light::Low>, hint_on_low_beam},
    {Urgency::Advice, 8, feels_draught, happened<Climbed>, hint_on_draught},
    {Urgency::Basic, 8, could_sprint, happened<Sprinted>, hint_on_sprinting},
    {Urgency::Advice, 12, from_turn<kTurnForMap>, by_no_deed, hint_on_map},
}};

}  // namespace

const Lesson& lesson_on(Topic topic) { return kLessons[static_cast<std::size_t>(topic)]; }

bool suits_chase(Topic topic) {
    return lesson_on(topic).urgency == Urgency::Instant || topic == Topic::Burrower || topic == Topic::Darkness ||
           topic == Topic::Ladder;
}

}  // namespace shadowlight
