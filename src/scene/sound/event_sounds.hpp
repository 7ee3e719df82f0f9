#pragma once

#include "rules/event.hpp"
#include "scene/sound/narrator.hpp"
#include "scene/sound/score.hpp"

namespace shadowlight {

// What the earlier events of a turn mean for the sounds of the later. Times are in seconds from the turn's start.
struct SoundPacing {
    float stride = 0.0F;    // how long a step takes
    float tread = 1.0F;     // and its gain
    float underway = 0.0F;  // when the player's latest step begins, or their leap ends
    float arrival = 0.0F;   // when their leap or sprint is over, and creatures are seen to answer it
    float impact = 0.0F;    // when their blow or missile lands
    int steps = 0;          // taken so far
    int items = 0;          // dropped or picked up so far
    std::optional<CreatureId> fallen;
};

// The one place where events become sound, and so captions. There is no catch-all overload: a new event will not
// compile until it is given its sound here. Those of chests, doors, traps and power are in fixture_event_sounds.cpp,
// and those of blows, objects, the boss, leaps, throws and salvage in combat_event_sounds.cpp.
struct EventSounds {
    const World& world;
    const Story& story;
    float step_seconds;
    const Acoustics& acoustics;
    SoundField& field;
    Narrator& narrator;
    Score& score;
    Random& random;
    SoundPacing& pacing;

    void operator()(const Walked& walked) const;
    void operator()(const Bumped& bumped) const;
    void operator()(const Waited& waited) const;
    void operator()(const Cranked& cranked) const;
    void operator()(const LightSwitched& switched) const;
    void operator()(const LightDied& died) const;
    void operator()(const BatteryInserted& inserted) const;
    void operator()(const PickedUp& picked) const;
    void operator()(const GateUnlocked& unlocked) const;
    void operator()(const GateRattled& rattled) const;
    void operator()(const Climbed& climbed) const;
    void operator()(const CreatureAppeared& appeared) const;
    void operator()(const CreatureSighted& sighted) const;
    void operator()(const CreatureNoticed& noticed) const;
    void operator()(const CreatureMoved& moved) const;
    void operator()(const CreatureWarned& warned) const;
    void operator()(const CreatureStruck& struck) const;
    void operator()(const CreatureFlinched& flinched) const;
    void operator()(const CreatureHeld& held) const;
    void operator()(const CreatureBurned& burned) const;
    void operator()(const CreatureThrown& thrown) const;
    void operator()(const CreatureDestroyed& destroyed) const;
    void operator()(const CreatureStirred& stirred) const;
    void operator()(const CreatureWoke& woke) const;
    void operator()(const CreatureSlowed& slowed) const;
    void operator()(const CreatureJumped& jumped) const;
    void operator()(const RockChipped& chipped) const;
    void operator()(const RockDug& dug) const;
    void operator()(const ChaseBegan& began) const;
    void operator()(const LightStuck& stuck) const;
    void operator()(const ChestOpened& opened) const;
    void operator()(const ChestRattled& rattled) const;
    void operator()(const DoorOpened& opened) const;
    void operator()(const DoorRattled& rattled) const;
    void operator()(const DoorSlammed& slammed) const;
    void operator()(const CaveChanged& changed) const;
    void operator()(const Tallied& /*tallied*/) const {}
    void operator()(const LevelScored& scored) const;
    void operator()(const Restarted& restarted) const;
    void operator()(const SpikesArmed& armed) const;
    void operator()(const SpikesRose& rose) const;
    void operator()(const SpikesSank& sank) const;
    void operator()(const SpikesStruck& struck) const;
    void operator()(const ArrowShot& shot) const;
    void operator()(const OutOfArrows& out) const;
    void operator()(const Defended& defended) const;
    void operator()(const Blasted& blasted) const;
    void operator()(const CreatureSlain& slain) const;
    void operator()(const GearPreferred& chosen) const;
    void operator()(const BoonEnded& ended) const;
    void operator()(const Attacked& attacked) const;
    void operator()(const CreatureMissed& missed) const;
    void operator()(const CreatureKilled& killed) const;
    void operator()(const ObjectHandled& handled) const;
    void operator()(const Refused& refused) const;
    void operator()(const CreatureTook& took) const;
    void operator()(const CreatureSmashed& smashed) const;
    void operator()(const BoltCast& cast) const;
    void operator()(const BossRoused& roused) const;
    void operator()(const BossEnraged& enraged) const;
    void operator()(const Teetered& teetered) const;
    void operator()(const Leapt& leapt) const;
    void operator()(const Sprinted& sprinted) const;
    void operator()(const Swung& swung) const;
    void operator()(const Threw& threw) const;
    void operator()(const FlareDied& died) const;
    void operator()(const Crafted& crafted) const;
    void operator()(const CreatureShoved& shoved) const;
    void operator()(const CreatureFell& fell) const;
    void operator()(const CreatureShot& shot) const;
    void operator()(const PowerDrained& drained) const;
    void operator()(const ItemDropped& dropped) const;
    void operator()(const SeamBroken& broken) const;
    void operator()(const BulkheadOpened& opened) const;
    void operator()(const BayEntered& entered) const;
    void operator()(const SwitchThrown& thrown) const;
    void operator()(const GeneratorStarted& started) const;
    void operator()(const LampsSwitched& switched) const;
    void operator()(const ShutterRose& rose) const;
    void operator()(const Conveyed& conveyed) const;
    void operator()(const LiftStalled& stalled) const;
    void operator()(const Died& died) const;
    void operator()(const Won& won) const;

private:
    void play(const Sound& sound) const { field.start({.sound = sound}); }
    void play_at(const Sound& sound, Cell cell) const { field.start({.sound = sound, .place = sound_place(cell)}); }
    void call(const Creature& creature, const Sound& sound, float delay = 0.0F) const;
    void shake_ground(const Sound& sound, Cell cell, float pitch = 1.0F) const;
    void suffer_beam(const Creature& creature) const;
    void reappear(const Creature& creature) const;
    void remark(const std::vector<Recording>& lines, int beat) const;
    void pick_up_gear(char sign, float delay) const;
    void play_at_door(const Sound& sound, Cell door, float delay = 0.0F) const;
    void play_at_trap(Sound sound, Cell trap) const;
    void play_blow(const Sound& sound, Cell cell, float delay = 0.0F, float gain = 1.0F) const;
    void play_from_afar(const Sound& sound, Cell cell) const;
    void take_rivet(const Sound& sound, const Creature& shooter) const;
    void remark_on_fuse() const;
    void wake_lift() const;
    const Sound& step_on(Cell cell) const;
    float seconds_until_struck(Cell cell) const;
    float seconds_until_next_item() const;
    static float seconds_until_arrow_lands(Cell from, Cell to);
};

}  // namespace shadowlight
