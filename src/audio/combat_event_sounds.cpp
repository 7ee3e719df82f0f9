// The part of EventSounds for blows, objects, the boss, leaps, throws and salvage.
#include "audio/creature_voices.hpp"
#include "audio/easing.hpp"
#include "audio/event_sounds.hpp"
#include "audio/sounds.hpp"
#include "scene/timing.hpp"
#include "scene/walk_path.hpp"
#include "settings/settings.hpp"

namespace shadowlight::audio {
namespace {

constexpr float kBlowPitchSpread = 0.1F;
constexpr float kGlancingGain = 0.65F;
constexpr float kTellingShare = 0.3F;  // of full health: a blow that takes this much is at its loudest
constexpr float kUnbucklingPitch = 0.85F;
constexpr float kBookPitch = 0.8F;

const Sound& sound_of_taking(rules::ObjectType type) {
    switch (type) {
        case rules::ObjectType::Gold: return sound_named("coins");
        case rules::ObjectType::Ammunition: return sound_of_effect(rules::Effect::Arrows);
        default: return sound_named("pocket");
    }
}

const Sound& sound_of_wearing(rules::ObjectType type) {
    switch (type) {
        case rules::ObjectType::Weapon: return sound_of_effect(rules::Effect::Slay);
        case rules::ObjectType::Helmet: return sound_of_effect(rules::Effect::Armour);
        case rules::ObjectType::Boots: return sound_of_effect(rules::Effect::Haste);
        default: return sound_named("buckle");
    }
}

Cue cue_of_using(rules::ObjectType type) {
    switch (type) {
        case rules::ObjectType::Flask: return {.sound = sound_of_effect(rules::Effect::Soothe)};
        case rules::ObjectType::Food: return {.sound = sound_named("chew")};
        case rules::ObjectType::Scroll: return {.sound = sound_named("recite")};
        case rules::ObjectType::Book: return {.sound = sound_named("recite"), .pitch = kBookPitch};
        case rules::ObjectType::Container: return {.sound = sound_named("chest_opens")};
        default: return {.sound = sound_named("rustle")};  // a wand is heard by its bolt
    }
}

Cue cue_of_handling(rules::Verb verb, rules::ObjectType type) {
    switch (verb) {
        case rules::Verb::Take: return {.sound = sound_of_taking(type)};
        case rules::Verb::Wear: return {.sound = sound_of_wearing(type)};
        case rules::Verb::TakeOff: return {.sound = sound_named("unbuckle"), .pitch = kUnbucklingPitch};
        case rules::Verb::Drop: return {.sound = sound_named("drop")};
        case rules::Verb::Destroy: return {.sound = sound_named("smash")};
        case rules::Verb::Use: return cue_of_using(type);
    }
    return {};
}

const Sound& sound_of_refusal(rules::RefusalReason refusal_reason) {
    switch (refusal_reason) {
        case rules::RefusalReason::NoAmmunition: return sound_named("no_arrows");
        case rules::RefusalReason::TooWide: return sound_named("balk");
        case rules::RefusalReason::NothingToThrow:
        case rules::RefusalReason::NoParts: return sound_named("empty_pockets");
        case rules::RefusalReason::NoFuse: return sound_named("no_fuse");
        case rules::RefusalReason::NoPower: return sound_named("shutter_holds");
        case rules::RefusalReason::NothingThere:
        case rules::RefusalReason::PackFull:
        case rules::RefusalReason::NotWorn:
        case rules::RefusalReason::NotUsed:
        case rules::RefusalReason::NoRangedWeapon:
        case rules::RefusalReason::NoStair:
        case rules::RefusalReason::NoChasm: return sound_named("refusal");
    }
    return sound_named("refusal");
}

constexpr float kSecondLeapPitch = 1.15F;
constexpr float kSoftLandingGain = 0.65F;
constexpr float kSprintingStepGain = 1.7F;

// In seconds.
constexpr float kCraftFinished = 0.65F;
constexpr float kSalvageFalls = 0.35F;
constexpr float kSalvageApart = 0.2F;
constexpr float kRivetFlies = 0.06F;

constexpr float kDroppedItemGain = 0.7F;

Sound without_caption(Sound sound) {
    sound.priority = CaptionPriority::Mood;
    return sound;
}

}  // namespace

float EventSounds::seconds_until_struck(Cell cell) const {
    if (timing.impact > 0.0F) return timing.impact;
    const Cell here = world.player.cell;
    return steps_between(here, cell) <= 1 ? scene::kSecondsToHit : seconds_until_arrow_lands(here, cell);
}

void EventSounds::play_blow(const Sound& sound, Cell cell, float delay, float gain) const {
    field.start({.sound = sound,
                 .place = sound_place(cell),
                 .gain = gain,
                 .pitch = 1.0F + random_between(random, -kBlowPitchSpread, kBlowPitchSpread),
                 .delay = delay});
}

// A shot and a bolt have each made a sound of their own on the way.
void EventSounds::operator()(const rules::Attacked& attacked) const {
    const rules::Creature& creature = attacked.creature;
    const float delay = seconds_until_struck(creature.cell);
    const bool is_spanner = attacked.attack_kind == rules::AttackKind::Blow && world.mode.moves.strikes;
    if (is_spanner) {
        timing.impact = delay;
        field.start_unless_recent({.sound = sound_named("spanner_swings"), .delay = delay - scene::kSecondsToHit});
    } else if (attacked.attack_kind == rules::AttackKind::Blow) {
        play(sound_named("swing"));
    }
    if (attacked.damage == 0) {
        if (attacked.attack_kind == rules::AttackKind::Blow)
            play_blow(sound_named("blow_misses"), creature.cell, delay);
        return;
    }
    if (creature.health == 0) {
        if (is_spanner) play_blow(sound_named("spanner_lands"), creature.cell, delay);
        play_blow(sound_named("death_blow"), creature.cell, delay);
        return;
    }
    const float share = static_cast<float>(attacked.damage) / static_cast<float>(std::max(creature.full_health, 1));
    if (attacked.attack_kind != rules::AttackKind::Shot)
        play_blow(is_spanner ? sound_named("spanner_lands") : sound_named("blow_lands"), creature.cell, delay,
                  std::lerp(kGlancingGain, 1.0F, inverse_lerp(share, 0.0F, kTellingShare)));
    call(creature, sound_named("flinch"), delay);
}

void EventSounds::operator()(const rules::CreatureMissed& missed) const {
    field.interrupt(missed.creature.id);
    if (world.kind_of(missed.creature).shoots > 0)
        play_rivet_impact(sound_named("ricochet"), missed.creature);
    else
        play_blow(sound_named("dodge"), missed.creature.cell, timing.arrival);
}

void EventSounds::operator()(const rules::CreatureKilled& killed) const {
    if (timing.fallen == killed.creature.id) return;  // it is not heard to drop to a floor
    call(killed.creature, sound_named("die"), seconds_until_struck(killed.creature.cell));
}

// The pack is open over a paused game when something is dropped or destroyed.
void EventSounds::operator()(const rules::ObjectHandled& handled) const {
    Cue cue = cue_of_handling(handled.verb, world.kind_of(handled.object).type);
    cue.through_pause = true;
    field.start_unless_recent(cue);
}

void EventSounds::operator()(const rules::Refused& refused) const {
    field.start_unless_recent({.sound = sound_of_refusal(refused.refusal_reason), .through_pause = true});
}

void EventSounds::operator()(const rules::CreatureTook& took) const {
    field.start_unless_recent({.sound = sound_named("snatch"), .place = sound_place(took.creature.cell)});
}

void EventSounds::operator()(const rules::CreatureSmashed& smashed) const {
    field.start_unless_recent({.sound = sound_named("smash"), .place = sound_place(smashed.creature.cell)});
}

void EventSounds::operator()(const rules::BoltCast& /*cast*/) const { play(sound_named("wand_bolt")); }

void EventSounds::operator()(const rules::BossRoused& roused) const {
    play_from_afar(sound_named("toll"), roused.creature.cell);
    narrator.say_now(story.boss_roused);
}

void EventSounds::operator()(const rules::BossEnraged& enraged) const {
    field.interrupt(enraged.creature.id);
    play_from_afar(sound_named("rage"), enraged.creature.cell);
    narrator.say_now(story.boss_enraged);
}

// From the cell's side, but as loud at any distance.
void EventSounds::play_from_afar(const Sound& sound, Cell cell) const {
    field.start({.sound = sound, .bearing = acoustics.bearing_to(sound_place(cell))});
}

// Leaps and sprints, what is swung and thrown, and salvage.

void EventSounds::operator()(const rules::Teetered& teetered) const {
    field.start_unless_recent({.sound = sound_named("teeter"), .place = sound_place(teetered.chasm)});
}

void EventSounds::operator()(const rules::Leapt& leapt) const {
    const levels::LeapPath& path = leapt.path;
    const scene::LeapArc arc{leapt.from, path};
    timing.arrival = settings::steps_in_leap(arc.tiles()) * step_seconds;
    const auto seconds_until = [&](float flight) {
        return timing.arrival * inverse_lerp(flight, arc.flight_at(0.0F), arc.flight_at(1.0F));
    };

    field.start({.sound = step_on(leapt.from), .gain = kSprintingStepGain, .delay = seconds_until(0.0F)});
    play(sound_named("heave"));
    if (path.kind == levels::LeapKind::Double)
        field.start({.sound = sound_named("heave"),
                     .pitch = kSecondLeapPitch,
                     .delay = seconds_until(scene::LeapArc::kSecondLeap)});
    if (path.kind == levels::LeapKind::WallKick)
        for (const float flight : scene::LeapArc::kKicksAlongWall)
            field.start({.sound = sound_named("plate_step"),
                         .bearing = static_cast<float>(heading_of(path.wall)),
                         .delay = seconds_until(flight)});

    // Creatures hear all but the shortest.
    const float seconds = seconds_until(1.0F);
    const bool is_soft = path.kind == levels::LeapKind::Single;
    field.start({.sound = is_soft ? sound_named("landing") : sound_named("hard_landing"),
                 .gain = is_soft ? kSoftLandingGain : 1.0F,
                 .delay = seconds});
    field.start({.sound = step_on(path.landing), .delay = seconds});
    timing.underway = timing.impact = seconds;
}

void EventSounds::operator()(const rules::Sprinted& sprinted) const {
    play(sound_named("sprint"));
    timing.stride = settings::steps_in_sprint(1) * step_seconds;
    timing.arrival = settings::steps_in_sprint(steps_between(sprinted.from, sprinted.to)) * step_seconds;
    timing.step_gain = kSprintingStepGain;
}

void EventSounds::operator()(const rules::Swung& /*swung*/) const {
    play(world.mode.moves.strikes ? sound_named("spanner_swings") : sound_named("swing"));
    timing.impact = scene::kSecondsToHit;
}

void EventSounds::operator()(const rules::Threw& threw) const {
    const rules::GearKind& gear = world.mode.gear[threw.gear];
    const bool is_flare = gear.effect == rules::Effect::Flare;
    timing.impact = scene::kThrowLandsAfter;
    play(sound_named("cast"));
    if (is_flare) play(sound_named("flare_lights"));
    if (threw.hit)
        play_blow(sound_named("missile_hits"), threw.to, timing.impact);
    else if (world.level().tile_at(threw.to) != levels::Tile::Chasm)
        play_blow(is_flare ? without_caption(sound_of_gear(gear)) : sound_named("rivets_scatter"), threw.to,
                  timing.impact);
}

void EventSounds::operator()(const rules::FlareDied& died) const { play_at(sound_named("flare_dies"), died.cell); }

// The pack is open over a paused game.
void EventSounds::operator()(const rules::Crafted& crafted) const {
    const rules::GearKind& gear = world.mode.gear[crafted.gear];
    field.start({.sound = sound_named("craft"), .through_pause = true});
    field.start({.sound = without_caption(sound_of_gear(gear)), .delay = kCraftFinished, .through_pause = true});
    if (gear.effect == rules::Effect::Fuse) remark_on_fuse();
}

void EventSounds::operator()(const rules::CreatureShoved& shoved) const {
    const rules::Creature& creature = shoved.creature;
    const bool has_footing =
        !world.kind_of(creature).flies && world.level().tile_at(creature.cell) != levels::Tile::Chasm;
    if (has_footing) play_blow(sound_named("shove"), creature.cell, timing.impact);
}

void EventSounds::operator()(const rules::CreatureFell& fell) const {
    play_blow(sound_named("fall"), fell.creature.cell, timing.impact);
    timing.fallen = fell.creature.id;
}

void EventSounds::operator()(const rules::CreatureShot& shot) const {
    play_blow(sound_named("rivet_shot"), shot.creature.cell, timing.arrival);
}

void EventSounds::play_rivet_impact(const Sound& sound, const rules::Creature& shooter) const {
    field.start({.sound = sound,
                 .bearing = acoustics.bearing_to(sound_place(shooter.cell)),
                 .delay = timing.arrival + kRivetFlies});
}

void EventSounds::operator()(const rules::PowerDrained& /*drained*/) const {
    field.start({.sound = sound_named("drain"), .delay = timing.arrival});
}

// One after another, each in its own voice, so that what fell can be told in the dark.
void EventSounds::operator()(const rules::ItemDropped& dropped) const {
    const glm::vec2 place = sound_place(dropped.item.cell);
    const float delay = timing.impact + kSalvageFalls + seconds_until_next_item();
    field.start_unless_recent({.sound = sound_named("salvage_drops"), .place = place, .delay = delay});
    if (const std::optional<int> gear = world.mode.gear_with_sign(dropped.item.sign))
        field.start({.sound = without_caption(sound_of_gear(world.mode.gear[*gear])),
                     .place = place,
                     .gain = kDroppedItemGain,
                     .delay = delay});
}

float EventSounds::seconds_until_next_item() const { return kSalvageApart * static_cast<float>(timing.items++); }

void EventSounds::operator()(const rules::SeamBroken& broken) const {
    field.start_unless_recent({.sound = sound_named("spanner_swings")});  // walking into it is a blow too
    timing.impact = scene::kSecondsToHit;
    play_blow(sound_named("seam_breaks"), broken.seam, timing.impact);
}

}  // namespace shadowlight::audio
