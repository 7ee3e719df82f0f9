#include "audio/event_sounds.hpp"

#include <glm/trigonometric.hpp>

#include "audio/creature_voices.hpp"
#include "audio/easing.hpp"
#include "audio/sounds.hpp"
#include "levels/plant_rooms.hpp"
#include "rules/items/gear.hpp"
#include "scene/timing.hpp"

namespace shadowlight::audio {
namespace {

// As shares of a step's glide.
constexpr float kFootLands = 0.45F;
constexpr float kHandReaches = 0.6F;
constexpr float kCreaturesMoveWithin = 0.5F;  // spread out, or a crowd would march in step

// In a new chamber they come up one after another, once the door has shut. In seconds.
constexpr float kSoonestRising = 0.5F;
constexpr float kLatestRising = 1.3F;

constexpr int kChambersPerRemark = 4;

constexpr float kFootPitchSpread = 0.07F;
constexpr float kLowSwitchPitch = 0.88F;
constexpr float kHeldGain = 0.5F;

// Sound rock rings higher than rock that is about to give way.
constexpr float kRottenRockPitch = 0.85F;
constexpr float kSoundRockPitch = 1.3F;

}  // namespace

void EventSounds::call(const rules::Creature& creature, const Sound& sound, float delay) const {
    field.interrupt(creature.id);
    Cue cue = call_of(world, creature, sound);
    cue.delay = delay;
    field.start(cue);
}

// Where the same things are found on every level, they are spoken of only on one in a few: the `beat`th.
void EventSounds::remark(const std::vector<rules::Recording>& lines, int beat) const {
    if (!world.mode.endless || world.level_number % kChambersPerRemark == beat) narrator.say_if_idle(lines);
}

void EventSounds::play_through_ground(const Sound& sound, Cell cell, float pitch) const {
    field.start({.sound = sound, .place = sound_place(cell), .medium = Medium::Ground, .pitch = pitch});
}

void EventSounds::play_beam_flinch(const rules::Creature& creature) const {
    Cue cue = call_of(world, creature, sound_named("flinch"));
    if (!world.kind_of(creature).shuns_light) cue.gain = kHeldGain;  // for one that does, it is the last that is heard
    field.start_unless_recent(cue);
}

void EventSounds::reappear(const rules::Creature& creature) const {
    field.detach(creature.id);
    call(creature, sound_named("appear"));
}

const Sound& EventSounds::step_on(Cell cell) const {
    // Belts, sills and the lift are all of steel.
    const levels::Tile tile = world.level().tile_at(cell);
    return levels::is_plant_tile(tile) ? sound_named("plate_step") : sounds_of(world.level().scenery).step;
}

void EventSounds::operator()(const rules::Walked& walked) const {
    timing.underway = timing.stride * static_cast<float>(timing.steps++);
    field.start({.sound = step_on(walked.to),
                 .gain = timing.step_gain * random_between(random, 0.75F, 1.0F),
                 .pitch = 1.0F + random_between(random, -kFootPitchSpread, kFootPitchSpread),
                 .delay = timing.underway + kFootLands * timing.stride});
}

void EventSounds::operator()(const rules::Bumped& bumped) const {
    const Cell offset = bumped.obstacle - world.player.cell;
    field.start(
        {.sound = sound_named("bump"), .bearing = glm::degrees(static_cast<float>(std::atan2(offset.x, -offset.y)))});
}

void EventSounds::operator()(const rules::Waited& /*waited*/) const { play(sound_named("rustle")); }
void EventSounds::operator()(const rules::Cranked& /*cranked*/) const { play(sound_named("crank")); }

void EventSounds::operator()(const rules::LightSwitched& switched) const {
    field.start({.sound = switched.light == rules::Light::Off ? sound_named("light_off") : sound_named("light_on"),
                 .pitch = switched.light == rules::Light::Low ? kLowSwitchPitch : 1.0F});
}

void EventSounds::operator()(const rules::LightStuck& /*stuck*/) const {
    field.start_unless_recent({.sound = sound_named("light_stuck")});
}
void EventSounds::operator()(const rules::LightDied& /*died*/) const { play(sound_named("light_dies")); }
void EventSounds::operator()(const rules::BatteryInserted& /*inserted*/) const { play(sound_named("new_battery")); }

void EventSounds::operator()(const rules::PickedUp& picked) const {
    const float delay = timing.underway + kHandReaches * timing.stride + seconds_until_next_item();
    switch (picked.item.kind) {
        case levels::ItemKind::Battery:
            field.start({.sound = sound_named("take_battery"), .delay = delay});
            narrator.say_if_idle(story.battery_lines);
            break;
        case levels::ItemKind::Gear: pick_up_gear(picked.item.sign, delay); break;
        case levels::ItemKind::Key:
            field.start({.sound = sound_named("take_key"), .delay = delay});
            remark(story.key_lines, 1);
            break;
        case levels::ItemKind::Relic:
            field.start({.sound = sound_named("take_relic"), .delay = delay});
            play(sound_named("relic_chord"));
            narrator.play_tape(story.relics.at(static_cast<std::size_t>(picked.item.relic)).tape);
            break;
    }
}

void EventSounds::operator()(const rules::GateUnlocked& unlocked) const {
    play_at(sound_named("unlock"), unlocked.gate);
}
void EventSounds::operator()(const rules::GateRattled& rattled) const { play_at(sound_named("rattle"), rattled.gate); }

void EventSounds::operator()(const rules::Climbed& climbed) const {
    field.leave_level(scene::kClimbSeconds / 2);
    if (world.floor_of(climbed.from_level).level.tile_at(climbed.exit) == levels::Tile::Lift)
        play(sound_named("lift_ride"));
    else
        play(world.mode.descends ? sound_named("stairs") : sound_named("climb"));
}

// The catcher is already back asleep, and all that was sounding is left behind, so its strike is put at the ear.
void EventSounds::operator()(const rules::Restarted& restarted) const {
    Cue strike = call_of(world, restarted.catcher, sound_named("strike"));
    strike.bearing = acoustics.bearing_to(sound_place(restarted.catcher.cell));
    strike.place.reset();
    strike.creature.reset();
    field.leave_level(scene::kClimbSeconds / 2);
    field.start(strike);
    music.calm();
    play(sound_named("caught"));
}

void EventSounds::operator()(const rules::CreatureAppeared& appeared) const {
    if (levels::plant_room_at(world.level(), appeared.creature.cell))
        return;  // to the player, it was in its room all along
    if (world.mode.endless && !is_in_earshot(world, appeared.creature)) return;
    const float delay = world.mode.endless ? random_between(random, kSoonestRising, kLatestRising) : 0.0F;
    call(appeared.creature, sound_named("appear"), delay);
}

void EventSounds::operator()(const rules::CreatureSighted& sighted) const {
    if (is_always_near(world, sighted.creature)) {
        music.sting_once_for(sighted.creature.kind, field);  // it is in and out of sight all the time
    } else {
        music.sting(field);
    }
}

void EventSounds::operator()(const rules::CreatureNoticed& noticed) const {
    call(noticed.creature, sound_named("notice"));
}

void EventSounds::operator()(const rules::CreatureMoved& moved) const {
    if (!is_in_earshot(world, moved.creature)) return;
    Cue cue = call_of(world, moved.creature, sound_named("move"));
    cue.delay = random_between(random, 0.0F, kCreaturesMoveWithin * step_seconds);
    field.start(cue);
}

void EventSounds::operator()(const rules::CreatureWarned& warned) const { call(warned.creature, sound_named("warn")); }

void EventSounds::operator()(const rules::CreatureStruck& struck) const {
    call(struck.creature, sound_named("strike"), timing.arrival);
    if (world.kind_of(struck.creature).shoots > 0) play_rivet_impact(sound_named("rivet_wounds"), struck.creature);
    field.start_unless_recent({.sound = sound_named("hurt"), .delay = timing.arrival});
}

void EventSounds::operator()(const rules::CreatureFlinched& flinched) const {
    if (!rules::is_frozen(world)) call(flinched.creature, sound_named("flinch"));
}

void EventSounds::operator()(const rules::CreatureHeld& held) const { play_beam_flinch(held.creature); }
void EventSounds::operator()(const rules::CreatureBurned& burned) const { call(burned.creature, sound_named("burn")); }
void EventSounds::operator()(const rules::CreatureThrown& thrown) const { reappear(thrown.creature); }
void EventSounds::operator()(const rules::CreatureDestroyed& destroyed) const {
    call(destroyed.creature, sound_named("die"));
}
void EventSounds::operator()(const rules::CreatureStirred& stirred) const {
    call(stirred.creature, sound_named("stir"));
}
void EventSounds::operator()(const rules::CreatureWoke& woke) const { call(woke.creature, sound_named("wake")); }
void EventSounds::operator()(const rules::CreatureSlowed& slowed) const { play_beam_flinch(slowed.creature); }
void EventSounds::operator()(const rules::CreatureJumped& jumped) const { reappear(jumped.creature); }

void EventSounds::operator()(const rules::RockChipped& chipped) const {
    const float soundness = static_cast<float>(chipped.hardness) / levels::kUnbreakable;
    play_through_ground(sound_named("chip"), chipped.rock, std::lerp(kRottenRockPitch, kSoundRockPitch, soundness));
}

void EventSounds::operator()(const rules::RockDug& dug) const { play_through_ground(sound_named("breach"), dug.rock); }
void EventSounds::operator()(const rules::ChaseBegan& began) const {
    play_through_ground(sound_named("cave_in"), began.creature.cell);
}

void EventSounds::operator()(const rules::Died& /*died*/) const {
    narrator.stop_all();
    play(sound_named("death"));
}

void EventSounds::operator()(const rules::Won& /*won*/) const {
    narrator.stop_all();
    // A descent is won at the bottom, with the boss's death still sounding.
    if (!world.mode.descends) {
        field.leave_level(0.0F);
        play(world.level().tile_at(world.player.cell) == levels::Tile::Lift ? sound_named("lift_ride")
                                                                            : sound_named("escape"));
    }
    play(music_of(story.music).victory);
}

}  // namespace shadowlight::audio
