// Leaps and sprints, what is swung and thrown, and salvage.
#include "scene/leap_arc.hpp"
#include "scene/sound/chamber_sounds.hpp"
#include "scene/sound/event_sounds.hpp"
#include "scene/sound/fight_sounds.hpp"
#include "scene/sound/glide.hpp"
#include "scene/sound/plant_sounds.hpp"
#include "scene/timing.hpp"
#include "settings/paces.hpp"

namespace shadowlight {
namespace {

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
    sound.meaning = Meaning::Mood;
    return sound;
}

}  // namespace

void EventSounds::operator()(const Teetered& teetered) const {
    field.start_unless_fresh({.sound = sounds::kTeeter, .place = sound_place(teetered.chasm)});
}

void EventSounds::operator()(const Leapt& leapt) const {
    const LeapPath& path = leapt.path;
    const LeapArc arc{leapt.from, path};
    pacing.arrival = steps_in_leap(arc.tiles()) * step_seconds;
    const auto seconds_until = [&](float flight) {
        return pacing.arrival * share_between(flight, arc.flight_at(0.0F), arc.flight_at(1.0F));
    };

    field.start({.sound = step_on(leapt.from), .gain = kSprintingStepGain, .delay = seconds_until(0.0F)});
    play(sounds::kHeave);
    if (path.kind == LeapKind::Double)
        field.start({.sound = sounds::kHeave, .pitch = kSecondLeapPitch, .delay = seconds_until(LeapArc::kSecondLeap)});
    if (path.kind == LeapKind::WallKick)
        for (const float flight : LeapArc::kKicksAlongWall)
            field.start({.sound = sounds::kPlateStep,
                         .bearing = static_cast<float>(heading_of(path.wall)),
                         .delay = seconds_until(flight)});

    // Creatures hear all but the shortest.
    const float seconds = seconds_until(1.0F);
    const bool is_soft = path.kind == LeapKind::Single;
    field.start({.sound = is_soft ? sounds::kLanding : sounds::kHardLanding,
                 .gain = is_soft ? kSoftLandingGain : 1.0F,
                 .delay = seconds});
    field.start({.sound = step_on(path.landing), .delay = seconds});
    pacing.underway = pacing.impact = seconds;
}

void EventSounds::operator()(const Sprinted& sprinted) const {
    play(sounds::kSprint);
    pacing.stride = steps_in_sprint(1) * step_seconds;
    pacing.arrival = steps_in_sprint(steps_between(sprinted.from, sprinted.to)) * step_seconds;
    pacing.tread = kSprintingStepGain;
}

void EventSounds::operator()(const Swung& /*swung*/) const {
    play(world.mode.moves.strikes ? sounds::kSpannerSwings : sounds::kSwing);
    pacing.impact = kSecondsToSmite;
}

void EventSounds::operator()(const Threw& threw) const {
    const GearKind& gear = world.mode.gear[threw.gear];
    const bool is_flare = gear.effect == Effect::Flare;
    pacing.impact = kThrowLandsAfter;
    play(sounds::kCast);
    if (is_flare) play(sounds::kFlareLights);
    if (threw.hit)
        play_blow(sounds::kMissileHits, threw.to, pacing.impact);
    else if (world.level().tile_at(threw.to) != Tile::Chasm)
        play_blow(is_flare ? without_caption(sound_of_gear(gear)) : sounds::kRivetsScatter, threw.to, pacing.impact);
}

void EventSounds::operator()(const FlareDied& died) const { play_at(sounds::kFlareDies, died.cell); }

// The pack is open over a paused game.
void EventSounds::operator()(const Crafted& crafted) const {
    const GearKind& gear = world.mode.gear[crafted.gear];
    field.start({.sound = sounds::kCraft, .through_pause = true});
    field.start({.sound = without_caption(sound_of_gear(gear)), .delay = kCraftFinished, .through_pause = true});
    if (gear.effect == Effect::Fuse) remark_on_fuse();
}

void EventSounds::operator()(const CreatureShoved& shoved) const {
    const Creature& creature = shoved.creature;
    const bool has_footing = !world.kind_of(creature).flies && world.level().tile_at(creature.cell) != Tile::Chasm;
    if (has_footing) play_blow(sounds::kShove, creature.cell, pacing.impact);
}

void EventSounds::operator()(const CreatureFell& fell) const {
    play_blow(sounds::kFall, fell.creature.cell, pacing.impact);
    pacing.fallen = fell.creature.id;
}

void EventSounds::operator()(const CreatureShot& shot) const {
    play_blow(sounds::kRivetShot, shot.creature.cell, pacing.arrival);
}

void EventSounds::take_rivet(const Sound& sound, const Creature& shooter) const {
    field.start({.sound = sound,
                 .bearing = acoustics.bearing_to(sound_place(shooter.cell)),
                 .delay = pacing.arrival + kRivetFlies});
}

void EventSounds::operator()(const PowerDrained& /*drained*/) const {
    field.start({.sound = sounds::kDrain, .delay = pacing.arrival});
}

// One after another, each in its own voice, so that what fell can be told in the dark.
void EventSounds::operator()(const ItemDropped& dropped) const {
    const glm::vec2 place = sound_place(dropped.item.cell);
    const float delay = pacing.impact + kSalvageFalls + seconds_until_next_item();
    field.start_unless_fresh({.sound = sounds::kSalvageDrops, .place = place, .delay = delay});
    if (const std::optional<int> gear = world.mode.gear_signed(dropped.item.sign))
        field.start({.sound = without_caption(sound_of_gear(world.mode.gear[*gear])),
                     .place = place,
                     .gain = kDroppedItemGain,
                     .delay = delay});
}

float EventSounds::seconds_until_next_item() const { return kSalvageApart * static_cast<float>(pacing.items++); }

void EventSounds::operator()(const SeamBroken& broken) const {
    field.start_unless_fresh({.sound = sounds::kSpannerSwings});  // walking into it is a blow too
    pacing.impact = kSecondsToSmite;
    play_blow(sounds::kSeamBreaks, broken.seam, pacing.impact);
}

}  // namespace shadowlight
