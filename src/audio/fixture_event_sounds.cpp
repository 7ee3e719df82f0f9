// The part of EventSounds for chests, doors, traps, gear and a plant's power.
#include <glm/geometric.hpp>

#include "audio/creature_voices.hpp"
#include "audio/easing.hpp"
#include "audio/event_sounds.hpp"
#include "audio/sounds.hpp"
#include "rules/fixtures/plant_rooms.hpp"
#include "scene/timing.hpp"

namespace shadowlight::audio {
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

// In seconds after the event.
constexpr float kRoomSettles = 1.6F;
constexpr float kLampsAnswer = 0.28F;
constexpr float kShuttersAnswer = 0.3F;
constexpr float kLiftAnswers = 2.4F;

constexpr int kRoomsPerSettling = 3;

// Counting from 1. Null if there are not that many.
const rules::Recording* nth_line(const std::vector<rules::Recording>& lines, int number) {
    return number > 0 && number <= std::ssize(lines) ? &lines[static_cast<std::size_t>(number) - 1] : nullptr;
}

}  // namespace

float EventSounds::seconds_until_arrow_lands(Cell from, Cell to) {
    return scene::kSecondsToShoot + glm::distance(sound_place(from), sound_place(to)) / scene::kArrowTilesPerSecond;
}

// The player is always beside a door that makes a sound.
void EventSounds::play_at_door(const Sound& sound, Cell door, float delay) const {
    const glm::vec2 face = glm::mix(sound_place(door), sound_place(world.player.cell), kDoorFace);
    field.start({.sound = sound, .place = face, .delay = delay});
}

// Each has a note of its own, so that its rhythm can be followed among the others.
void EventSounds::play_at_trap(Sound sound, Cell trap) const {
    if (steps_between(trap, world.player.cell) <= kTrapThreatensWithin) sound.priority = CaptionPriority::News;
    Random own = Random::stream(static_cast<std::uint64_t>(trap.x), static_cast<std::uint64_t>(trap.y));
    field.start({.sound = sound,
                 .place = sound_place(trap),
                 .pitch = 1.0F + random_between(own, -kTrapPitchSpread, kTrapPitchSpread)});
}

void EventSounds::pick_up_gear(char sign, float delay) const {
    const std::optional<int> index = world.mode.gear_with_sign(sign);
    if (!index) return;
    const rules::GearKind& gear = world.mode.gear[*index];
    field.start({.sound = sound_of_gear(gear), .delay = delay});
    if (gear.effect == rules::Effect::Fuse) remark_on_fuse();
    if (gear.effect != rules::Effect::Freeze) return;
    field.start({.sound = sound_named("time_stops"), .delay = delay});
    for (const rules::Creature& creature : world.floor().creatures) field.interrupt(creature.id);
}

void EventSounds::operator()(const rules::ChestOpened& opened) const {
    play_at(sound_named("chest_opens"), opened.chest);
    field.start({.sound = sound_named("take_amulet"), .delay = kAmuletLifted});
    remark(story.amulet_lines, 3);
}

void EventSounds::operator()(const rules::ChestRattled& rattled) const {
    field.start_unless_recent({.sound = sound_named("chest_rattles"), .place = sound_place(rattled.chest)});
}

void EventSounds::operator()(const rules::DoorOpened& opened) const {
    play_at_door(sound_named("door_opens"), opened.door);
}
void EventSounds::operator()(const rules::DoorRattled& rattled) const {
    play_at_door(sound_named("door_rattles"), rattled.door);
}

void EventSounds::operator()(const rules::DoorSlammed& slammed) const {
    field.leave_level(0.0F);
    play_at_door(sound_named("door_slams"), slammed.door, kHeadClearsDoor * step_seconds + scene::kDoorFallSeconds);
}

// The digging tells the player which way the door is. A chamber that is filled in is heard as part of the slam.
// A plant's chasms were there all along.
void EventSounds::operator()(const rules::CaveChanged& changed) const {
    if (world.level().rooms.size() < 2 || world.mode.has_plant()) return;
    field.start({.sound = sound_named("digging"),
                 .place = glm::mix(sound_place(changed.area.first), sound_place(changed.area.last), 0.5F),
                 .medium = Medium::Ground,
                 .delay = kDiggingHeard});
}

void EventSounds::operator()(const rules::LevelScored& /*scored*/) const {
    field.start({.sound = sound_named("tally"), .delay = kTallyChalked});
}

void EventSounds::operator()(const rules::SpikesArmed& armed) const {
    play_at_trap(sound_named("spikes_click"), armed.trap);
}
void EventSounds::operator()(const rules::SpikesRose& rose) const {
    play_at_trap(sound_named("spikes_rise"), rose.trap);
}
void EventSounds::operator()(const rules::SpikesSank& sank) const {
    play_at_trap(sound_named("spikes_sink"), sank.trap);
}

void EventSounds::operator()(const rules::SpikesStruck& /*struck*/) const {
    play(sound_named("spikes_wound"));
    field.start_unless_recent({.sound = sound_named("hurt")});
}

void EventSounds::operator()(const rules::ArrowShot& shot) const {
    field.start({.sound = sound_named("bow_shot"), .delay = scene::kSecondsToShoot});
    field.start({.sound = shot.hit ? sound_named("arrow_hits") : sound_named("arrow_misses"),
                 .place = sound_place(shot.to),
                 .delay = seconds_until_arrow_lands(shot.from, shot.to)});
}

void EventSounds::operator()(const rules::OutOfArrows& /*out*/) const {
    field.start_unless_recent({.sound = sound_named("no_arrows")});
}

void EventSounds::operator()(const rules::Defended& defended) const {
    Cue strike = call_of(world, defended.creature, sound_named("strike"));
    strike.gain = kParriedGain;
    strike.sound.priority = CaptionPriority::Mood;  // the caption is the defence's, since the strike did not land
    field.interrupt(defended.creature.id);
    field.start(strike);

    const rules::Effect effect = world.mode.gear[defended.gear].effect;
    if (effect == rules::Effect::Blast) return;  // Blasted follows
    field.start({.sound = effect == rules::Effect::Block ? sound_named("shield_blocks") : sound_named("sword_kills"),
                 .place = sound_place(defended.creature.cell),
                 .delay = scene::kSecondsToParry});
}

void EventSounds::operator()(const rules::Blasted& /*blasted*/) const { play(sound_named("bomb_bursts")); }

void EventSounds::operator()(const rules::CreatureSlain& slain) const {
    const bool is_shot = world.mode.gear[slain.gear].effect == rules::Effect::Arrows;
    call(slain.creature, sound_named("die"),
         is_shot ? seconds_until_arrow_lands(world.player.cell, slain.creature.cell) : scene::kSecondsToParry);
}

void EventSounds::operator()(const rules::GearPreferred& chosen) const {
    play(sound_named("choose"));
    Sound handled = sound_of_gear(world.mode.gear[chosen.gear]);
    handled.priority = CaptionPriority::Mood;  // nothing has been picked up
    field.start_unless_recent({.sound = handled, .gain = kHandledGain});
}

void EventSounds::operator()(const rules::BoonEnded& ended) const {
    if (world.mode.gear[ended.gear].effect == rules::Effect::Freeze) play(sound_named("time_starts"));
}

// A plant's doors and power. What then runs on is in MachineSounds.

void EventSounds::operator()(const rules::BulkheadOpened& opened) const {
    play_blow(sound_named("bulkhead_opens"), opened.door);
}

// Now and then the air that is let in disturbs something.
void EventSounds::operator()(const rules::PlantRoomEntered& entered) const {
    if (!random.chance(1, kRoomsPerSettling)) return;
    const Area area = world.level().plant_rooms[entered.plant_room].area;
    field.start({.sound = sounds_of(world.level().scenery).far_noise,
                 .place = glm::mix(sound_place(area.first), sound_place(area.last), 0.5F),
                 .delay = kRoomSettles});
}

// The world picks the line, so that a game that is loaded does not begin them again.
void EventSounds::remark_on_fuse() const {
    if (const rules::Recording* line = nth_line(story.fuse_lines, rules::fuses_gained(world)))
        narrator.say_if_idle(*line);
}

void EventSounds::operator()(const rules::SwitchThrown& thrown) const {
    const Sound& sound = thrown.on ? sound_named("fuse_in") : sound_named("fuse_out");
    field.start({.sound = sound, .place = sound_place(thrown.cell), .delay = scene::kSecondsToFit / 2});
}

void EventSounds::operator()(const rules::GeneratorStarted& started) const {
    play_through_ground(sound_named("generator_starts"), started.cell);
    const int running = rules::generators_running(world.level());
    if (started.lacking > 0) {
        if (const rules::Recording* line = nth_line(story.started_lines, running)) narrator.announce(*line);
    } else if (running == rules::generators_needed(world)) {
        play_lift_ready();
    }
}

// It is heard from its side at any distance, since it is where the player must now go.
void EventSounds::play_lift_ready() const {
    if (!story.ready_lines.empty()) narrator.announce(story.ready_lines[world.seed % story.ready_lines.size()]);
    const levels::Level& level = world.level();
    level.tiles.for_each_cell([&](Cell cell) {
        if (level.tiles[cell] == levels::Tile::Lift)
            field.start_unless_recent({.sound = sound_named("lift_wakes"),
                                       .bearing = acoustics.bearing_to(sound_place(cell)),
                                       .delay = kLiftAnswers});
    });
}

void EventSounds::operator()(const rules::LampsSwitched& switched) const {
    field.start({.sound = switched.on ? sound_named("lamps_strike") : sound_named("lamps_die"),
                 .delay = switched.on ? kLampsAnswer : 0.0F});
}

// A row of them is one sound.
void EventSounds::operator()(const rules::ShutterRose& rose) const {
    field.start_unless_recent(
        {.sound = sound_named("shutter_rises"), .place = sound_place(rose.shutter), .delay = kShuttersAnswer});
}

void EventSounds::operator()(const rules::Conveyed& /*conveyed*/) const {
    field.start({.sound = sound_named("belt_carries"), .delay = timing.underway});
}

void EventSounds::operator()(const rules::LiftStalled& /*stalled*/) const {
    field.start({.sound = sound_named("lift_stalls"), .delay = timing.underway});
    narrator.say_if_idle(story.stalled_lines);
}

}  // namespace shadowlight::audio
