// The part of EventSounds for chests, doors, traps, gear and a plant's power.
#include <glm/geometric.hpp>

#include "scene/sound/chamber_sounds.hpp"
#include "scene/sound/creature_voices.hpp"
#include "scene/sound/event_sounds.hpp"
#include "scene/sound/glide.hpp"
#include "scene/timing.hpp"

namespace shadowlight {
namespace {

// In seconds after the event.
constexpr float kAmuletLifted = 0.7F;
constexpr float kDiggingHeard = 1.8F;
constexpr float kTallyChalked = 1.2F;

constexpr float kHeadClearsDoor = 0.75F;  // as a share of the step's glide
constexpr float kDoorFace = 0.55F;        // from the middle of its tile: just clear of it, or it would muffle itself
constexpr float kTrapPitchSpread = 0.12F;
constexpr int kTrapThreatensWithin = 2;  // steps
constexpr float kParriedGain = 0.5F;
constexpr float kHandledGain = 0.4F;

}  // namespace

float EventSounds::seconds_until_arrow_lands(Cell from, Cell to) {
    return kSecondsToLoose + glm::distance(sound_place(from), sound_place(to)) / kArrowTilesPerSecond;
}

// The player is always beside a door that makes a sound.
void EventSounds::play_at_door(const Sound& sound, Cell door, float delay) const {
    const glm::vec2 face = glm::mix(sound_place(door), sound_place(world.player.cell), kDoorFace);
    field.start({.sound = sound, .place = face, .delay = delay});
}

// Each has a note of its own, so that its rhythm can be followed among the others.
void EventSounds::play_at_trap(Sound sound, Cell trap) const {
    if (steps_between(trap, world.player.cell) <= kTrapThreatensWithin) sound.meaning = Meaning::News;
    Random own = Random::stream(static_cast<std::uint64_t>(trap.x), static_cast<std::uint64_t>(trap.y));
    field.start({.sound = sound,
                 .place = sound_place(trap),
                 .pitch = 1.0F + any_between(own, -kTrapPitchSpread, kTrapPitchSpread)});
}

void EventSounds::pick_up_gear(char sign, float delay) const {
    const std::optional<int> index = world.mode.gear_signed(sign);
    if (!index) return;
    const GearKind& gear = world.mode.gear[*index];
    field.start({.sound = sound_of_gear(gear), .delay = delay});
    if (gear.effect == Effect::Fuse) remark_on_fuse();
    if (gear.effect != Effect::Freeze) return;
    field.start({.sound = sounds::kTimeStops, .delay = delay});
    for (const Creature& creature : world.floor().creatures) field.interrupt(creature.id);
}

void EventSounds::operator()(const ChestOpened& opened) const {
    play_at(sounds::kChestOpens, opened.chest);
    field.start({.sound = sounds::kTakeAmulet, .delay = kAmuletLifted});
    remark(story.amulet_lines, 3);
}

void EventSounds::operator()(const ChestRattled& rattled) const {
    field.start_unless_fresh({.sound = sounds::kChestRattles, .place = sound_place(rattled.chest)});
}

void EventSounds::operator()(const DoorOpened& opened) const { play_at_door(sounds::kDoorOpens, opened.door); }
void EventSounds::operator()(const DoorRattled& rattled) const { play_at_door(sounds::kDoorRattles, rattled.door); }

void EventSounds::operator()(const DoorSlammed& slammed) const {
    field.leave_level(0.0F);
    play_at_door(sounds::kDoorSlams, slammed.door, kHeadClearsDoor * step_seconds + kDoorFallSeconds);
}

// The digging tells the player which way the door is. A chamber that is filled in is heard as part of the slam.
// A plant's chasms were there all along.
void EventSounds::operator()(const CaveChanged& changed) const {
    if (world.level().rooms.size() < 2 || world.mode.has_plant()) return;
    field.start({.sound = sounds::kDigging,
                 .place = glm::mix(sound_place(changed.area.first), sound_place(changed.area.last), 0.5F),
                 .medium = Medium::Ground,
                 .delay = kDiggingHeard});
}

void EventSounds::operator()(const LevelScored& /*scored*/) const {
    field.start({.sound = sounds::kTally, .delay = kTallyChalked});
}

void EventSounds::operator()(const SpikesArmed& armed) const { play_at_trap(sounds::kSpikesClick, armed.trap); }
void EventSounds::operator()(const SpikesRose& rose) const { play_at_trap(sounds::kSpikesRise, rose.trap); }
void EventSounds::operator()(const SpikesSank& sank) const { play_at_trap(sounds::kSpikesSink, sank.trap); }

void EventSounds::operator()(const SpikesStruck& /*struck*/) const {
    play(sounds::kSpikesWound);
    field.start_unless_fresh({.sound = sounds::kHurt});
}

void EventSounds::operator()(const ArrowShot& shot) const {
    field.start({.sound = sounds::kBowShot, .delay = kSecondsToLoose});
    field.start({.sound = shot.hit ? sounds::kArrowHits : sounds::kArrowMisses,
                 .place = sound_place(shot.to),
                 .delay = seconds_until_arrow_lands(shot.from, shot.to)});
}

void EventSounds::operator()(const OutOfArrows& /*out*/) const {
    field.start_unless_fresh({.sound = sounds::kNoArrows});
}

void EventSounds::operator()(const Defended& defended) const {
    Cue strike = call_of(world, defended.creature, sounds::kStrike);
    strike.gain = kParriedGain;
    strike.sound.meaning = Meaning::Mood;  // the caption is the defence's, since the strike did not land
    field.interrupt(defended.creature.id);
    field.start(strike);

    const Effect effect = world.mode.gear[defended.gear].effect;
    if (effect == Effect::Blast) return;  // Blasted follows
    field.start({.sound = effect == Effect::Block ? sounds::kShieldBlocks : sounds::kSwordKills,
                 .place = sound_place(defended.creature.cell),
                 .delay = kSecondsToParry});
}

void EventSounds::operator()(const Blasted& /*blasted*/) const { play(sounds::kBombBursts); }

void EventSounds::operator()(const CreatureSlain& slain) const {
    const bool is_shot = world.mode.gear[slain.gear].effect == Effect::Arrows;
    call(slain.creature, sounds::kDie,
         is_shot ? seconds_until_arrow_lands(world.player.cell, slain.creature.cell) : kSecondsToParry);
}

void EventSounds::operator()(const GearPreferred& chosen) const {
    play(sounds::kChoose);
    Sound handled = sound_of_gear(world.mode.gear[chosen.gear]);
    handled.meaning = Meaning::Mood;  // nothing has been picked up
    field.start_unless_fresh({.sound = handled, .gain = kHandledGain});
}

void EventSounds::operator()(const BoonEnded& ended) const {
    if (world.mode.gear[ended.gear].effect == Effect::Freeze) play(sounds::kTimeStarts);
}

}  // namespace shadowlight
