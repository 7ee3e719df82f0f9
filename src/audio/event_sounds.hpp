#pragma once

#include "audio/music.hpp"
#include "audio/narrator.hpp"
#include "rules/event.hpp"

namespace shadowlight::audio {

// What the earlier events of a turn mean for the sounds of the later. Times are in seconds from the turn's start.
struct SoundTiming {
    float stride = 0.0F;     // how long a step takes
    float step_gain = 1.0F;  // and its gain
    float underway = 0.0F;   // when the player's latest step begins, or their leap ends
    float arrival = 0.0F;    // when their leap or sprint is over, and creatures are seen to answer it
    float impact = 0.0F;     // when their blow or missile lands
    int steps = 0;           // taken so far
    int items = 0;           // dropped or picked up so far
    std::optional<rules::CreatureId> fallen;
};

// The one place where events become sound, and so captions. There is no catch-all overload: a new event will not
// compile until it is given its sound here. Those of chests, doors, traps and power are in fixture_event_sounds.cpp,
// and those of blows, objects, the boss, leaps, throws and salvage in combat_event_sounds.cpp.
struct EventSounds {
    const rules::World& world;
    const rules::Story& story;
    float step_seconds;
    const Acoustics& acoustics;
    SoundField& field;
    Narrator& narrator;
    MusicDirector& music;
    Random& random;
    SoundTiming& timing;

    void operator()(const rules::Walked& walked) const;
    void operator()(const rules::Bumped& bumped) const;
    void operator()(const rules::Waited& waited) const;
    void operator()(const rules::Cranked& cranked) const;
    void operator()(const rules::LightSwitched& switched) const;
    void operator()(const rules::LightDied& died) const;
    void operator()(const rules::BatteryInserted& inserted) const;
    void operator()(const rules::PickedUp& picked) const;
    void operator()(const rules::GateUnlocked& unlocked) const;
    void operator()(const rules::GateRattled& rattled) const;
    void operator()(const rules::Climbed& climbed) const;
    void operator()(const rules::CreatureAppeared& appeared) const;
    void operator()(const rules::CreatureSighted& sighted) const;
    void operator()(const rules::CreatureNoticed& noticed) const;
    void operator()(const rules::CreatureMoved& moved) const;
    void operator()(const rules::CreatureWarned& warned) const;
    void operator()(const rules::CreatureStruck& struck) const;
    void operator()(const rules::CreatureFlinched& flinched) const;
    void operator()(const rules::CreatureHeld& held) const;
    void operator()(const rules::CreatureBurned& burned) const;
    void operator()(const rules::CreatureThrown& thrown) const;
    void operator()(const rules::CreatureDestroyed& destroyed) const;
    void operator()(const rules::CreatureStirred& stirred) const;
    void operator()(const rules::CreatureWoke& woke) const;
    void operator()(const rules::CreatureSlowed& slowed) const;
    void operator()(const rules::CreatureJumped& jumped) const;
    void operator()(const rules::RockChipped& chipped) const;
    void operator()(const rules::RockDug& dug) const;
    void operator()(const rules::ChaseBegan& began) const;
    void operator()(const rules::LightStuck& stuck) const;
    void operator()(const rules::ChestOpened& opened) const;
    void operator()(const rules::ChestRattled& rattled) const;
    void operator()(const rules::DoorOpened& opened) const;
    void operator()(const rules::DoorRattled& rattled) const;
    void operator()(const rules::DoorSlammed& slammed) const;
    void operator()(const rules::CaveChanged& changed) const;
    void operator()(const rules::Tallied& /*tallied*/) const {}
    void operator()(const rules::LevelScored& scored) const;
    void operator()(const rules::Restarted& restarted) const;
    void operator()(const rules::SpikesArmed& armed) const;
    void operator()(const rules::SpikesRose& rose) const;
    void operator()(const rules::SpikesSank& sank) const;
    void operator()(const rules::SpikesStruck& struck) const;
    void operator()(const rules::ArrowShot& shot) const;
    void operator()(const rules::OutOfArrows& out) const;
    void operator()(const rules::Defended& defended) const;
    void operator()(const rules::Blasted& blasted) const;
    void operator()(const rules::CreatureSlain& slain) const;
    void operator()(const rules::GearPreferred& chosen) const;
    void operator()(const rules::BoonEnded& ended) const;
    void operator()(const rules::Attacked& attacked) const;
    void operator()(const rules::CreatureMissed& missed) const;
    void operator()(const rules::CreatureKilled& killed) const;
    void operator()(const rules::ObjectHandled& handled) const;
    void operator()(const rules::Refused& refused) const;
    void operator()(const rules::CreatureTook& took) const;
    void operator()(const rules::CreatureSmashed& smashed) const;
    void operator()(const rules::BoltCast& cast) const;
    void operator()(const rules::BossRoused& roused) const;
    void operator()(const rules::BossEnraged& enraged) const;
    void operator()(const rules::Teetered& teetered) const;
    void operator()(const rules::Leapt& leapt) const;
    void operator()(const rules::Sprinted& sprinted) const;
    void operator()(const rules::Swung& swung) const;
    void operator()(const rules::Threw& threw) const;
    void operator()(const rules::FlareDied& died) const;
    void operator()(const rules::Crafted& crafted) const;
    void operator()(const rules::CreatureShoved& shoved) const;
    void operator()(const rules::CreatureFell& fell) const;
    void operator()(const rules::CreatureShot& shot) const;
    void operator()(const rules::PowerDrained& drained) const;
    void operator()(const rules::ItemDropped& dropped) const;
    void operator()(const rules::SeamBroken& broken) const;
    void operator()(const rules::BulkheadOpened& opened) const;
    void operator()(const rules::PlantRoomEntered& entered) const;
    void operator()(const rules::SwitchThrown& thrown) const;
    void operator()(const rules::GeneratorStarted& started) const;
    void operator()(const rules::LampsSwitched& switched) const;
    void operator()(const rules::ShutterRose& rose) const;
    void operator()(const rules::Conveyed& conveyed) const;
    void operator()(const rules::LiftStalled& stalled) const;
    void operator()(const rules::Died& died) const;
    void operator()(const rules::Won& won) const;

private:
    void play(const Sound& sound) const { field.start({.sound = sound}); }
    void play_at(const Sound& sound, Cell cell) const { field.start({.sound = sound, .place = sound_place(cell)}); }
    void call(const rules::Creature& creature, const Sound& sound, float delay = 0.0F) const;
    void play_through_ground(const Sound& sound, Cell cell, float pitch = 1.0F) const;
    void play_beam_flinch(const rules::Creature& creature) const;
    void reappear(const rules::Creature& creature) const;
    void remark(const std::vector<rules::Recording>& lines, int beat) const;
    void pick_up_gear(char sign, float delay) const;
    void play_at_door(const Sound& sound, Cell door, float delay = 0.0F) const;
    void play_at_trap(Sound sound, Cell trap) const;
    void play_blow(const Sound& sound, Cell cell, float delay = 0.0F, float gain = 1.0F) const;
    void play_from_afar(const Sound& sound, Cell cell) const;
    void play_rivet_impact(const Sound& sound, const rules::Creature& shooter) const;
    void remark_on_fuse() const;
    void play_lift_ready() const;
    const Sound& step_on(Cell cell) const;
    float seconds_until_struck(Cell cell) const;
    float seconds_until_next_item() const;
    static float seconds_until_arrow_lands(Cell from, Cell to);
};

}  // namespace shadowlight::audio
