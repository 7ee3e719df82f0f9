// The part of EventSounds for blows, objects, the boss, leaps, throws and salvage.
#include "scene/sound/chamber_sounds.hpp"
#include "scene/sound/creature_voices.hpp"
#include "scene/sound/event_sounds.hpp"
#include "scene/sound/fight_sounds.hpp"
#include "scene/sound/glide.hpp"
#include "scene/sound/plant_sounds.hpp"
#include "scene/timing.hpp"

namespace shadowlight {
namespace {

constexpr float kBlowPitchSpread = 0.1F;
constexpr float kGlancingGain = 0.65F;
constexpr float kTellingShare = 0.3F;  // of full health: a blow that takes this much is at its loudest
constexpr float kUnbucklingPitch = 0.85F;
constexpr float kBookPitch = 0.8F;

const Sound& sound_of_taking(ObjectType type) {
    switch (type) {
        case ObjectType::Gold: return sounds::kCoins;
        case ObjectType::Ammunition: return sound_of_effect(Effect::Arrows);
        default: return sounds::kPocket;
    }
}

const Sound& sound_of_wearing(ObjectType type) {
    switch (type) {
        case ObjectType::Weapon: return sound_of_effect(Effect::Slay);
        case ObjectType::Helmet: return sound_of_effect(Effect::Armour);
        case ObjectType::Boots: return sound_of_effect(Effect::Haste);
        default: return sounds::kBuckle;
    }
}

Cue cue_of_using(ObjectType type) {
    switch (type) {
        case ObjectType::Flask: return {.sound = sound_of_effect(Effect::Soothe)};
        case ObjectType::Food: return {.sound = sounds::kChew};
        case ObjectType::Scroll: return {.sound = sounds::kRecite};
        case ObjectType::Book: return {.sound = sounds::kRecite, .pitch = kBookPitch};
        case ObjectType::Container: return {.sound = sounds::kChestOpens};
        default: return {.sound = sounds::kRustle};  // a wand is heard by its bolt
    }
}

Cue cue_of_handling(Verb verb, ObjectType type) {
    switch (verb) {
        case Verb::Take: return {.sound = sound_of_taking(type)};
        case Verb::Wear: return {.sound = sound_of_wearing(type)};
        case Verb::TakeOff: return {.sound = sounds::kUnbuckle, .pitch = kUnbucklingPitch};
        case Verb::Drop: return {.sound = sounds::kLetFall};
        case Verb::Destroy: return {.sound = sounds::kSmash};
        case Verb::Use: return cue_of_using(type);
    }
    return {};
}

const Sound& sound_of_refusal(Hindrance hindrance) {
    switch (hindrance) {
        case Hindrance::NoAmmunition: return sounds::kNoArrows;
        case Hindrance::TooWide: return sounds::kBalk;
        case Hindrance::NothingToThrow:
        case Hindrance::NoParts: return sounds::kEmptyPockets;
        case Hindrance::NoFuse: return sounds::kNoFuse;
        case Hindrance::NoPower: return sounds::kShutterHolds;
        case Hindrance::NothingThere:
        case Hindrance::PackFull:
        case Hindrance::NotWorn:
        case Hindrance::NotUsed:
        case Hindrance::NoRangedWeapon:
        case Hindrance::NoStair:
        case Hindrance::NoChasm: return sounds::kDemur;
    }
    return sounds::kDemur;
}

}  // namespace

float EventSounds::seconds_until_struck(Cell cell) const {
    if (pacing.impact > 0.0F) return pacing.impact;
    const Cell here = world.player.cell;
    return steps_between(here, cell) <= 1 ? kSecondsToSmite : seconds_until_arrow_lands(here, cell);
}

void EventSounds::play_blow(const Sound& sound, Cell cell, float delay, float gain) const {
    field.start({.sound = sound,
                 .place = sound_place(cell),
                 .gain = gain,
                 .pitch = 1.0F + any_between(random, -kBlowPitchSpread, kBlowPitchSpread),
                 .delay = delay});
}

// A shot and a bolt have each made a sound of their own on the way.
void EventSounds::operator()(const Attacked& attacked) const {
    const Creature& creature = attacked.creature;
    const float delay = seconds_until_struck(creature.cell);
    const bool is_spanner = attacked.means == Means::Blow && world.mode.moves.strikes;
    if (is_spanner) {
        pacing.impact = delay;
        field.start_unless_fresh({.sound = sounds::kSpannerSwings, .delay = delay - kSecondsToSmite});
    } else if (attacked.means == Means::Blow) {
        play(sounds::kSwing);
    }
    if (attacked.damage == 0) {
        if (attacked.means == Means::Blow) play_blow(sounds::kBlowMisses, creature.cell, delay);
        return;
    }
    if (creature.health == 0) {
        if (is_spanner) play_blow(sounds::kSpannerLands, creature.cell, delay);
        play_blow(sounds::kDeathBlow, creature.cell, delay);
        return;
    }
    const float share = static_cast<float>(attacked.damage) / static_cast<float>(std::max(creature.full_health, 1));
    if (attacked.means != Means::Shot)
        play_blow(is_spanner ? sounds::kSpannerLands : sounds::kBlowLands, creature.cell, delay,
                  std::lerp(kGlancingGain, 1.0F, share_between(share, 0.0F, kTellingShare)));
    call(creature, sounds::kFlinch, delay);
}

void EventSounds::operator()(const CreatureMissed& missed) const {
    field.interrupt(missed.creature.id);
    if (world.kind_of(missed.creature).shoots > 0)
        take_rivet(sounds::kRicochet, missed.creature);
    else
        play_blow(sounds::kDodge, missed.creature.cell, pacing.arrival);
}

void EventSounds::operator()(const CreatureKilled& killed) const {
    if (pacing.fallen == killed.creature.id) return;  // it is not heard to drop to a floor
    call(killed.creature, sounds::kDie, seconds_until_struck(killed.creature.cell));
}

// The pack is open over a paused game when something is dropped or destroyed.
void EventSounds::operator()(const ObjectHandled& handled) const {
    Cue cue = cue_of_handling(handled.verb, world.kind_of(handled.object).type);
    cue.through_pause = true;
    field.start_unless_fresh(cue);
}

void EventSounds::operator()(const Refused& refused) const {
    field.start_unless_fresh({.sound = sound_of_refusal(refused.hindrance), .through_pause = true});
}

void EventSounds::operator()(const CreatureTook& took) const {
    field.start_unless_fresh({.sound = sounds::kSnatch, .place = sound_place(took.creature.cell)});
}

void EventSounds::operator()(const CreatureSmashed& smashed) const {
    field.start_unless_fresh({.sound = sounds::kSmash, .place = sound_place(smashed.creature.cell)});
}

void EventSounds::operator()(const BoltCast& /*cast*/) const { play(sounds::kWandBolt); }

void EventSounds::operator()(const BossRoused& roused) const {
    play_from_afar(sounds::kToll, roused.creature.cell);
    narrator.proclaim(story.boss_roused);
}

void EventSounds::operator()(const BossEnraged& enraged) const {
    field.interrupt(enraged.creature.id);
    play_from_afar(sounds::kRage, enraged.creature.cell);
    narrator.proclaim(story.boss_enraged);
}

// From the cell's side, but as loud at any distance.
void EventSounds::play_from_afar(const Sound& sound, Cell cell) const {
    field.start({.sound = sound, .bearing = acoustics.bearing_to(sound_place(cell))});
}

}  // namespace shadowlight
