#pragma once

#include "rules/event.hpp"
#include "scene/sound/narrator.hpp"
#include "scene/sound/score.hpp"

namespace shadowlight {

// The one place where events become sound, and so captions. There is no catch-all overload: a new event will not
// compile until it is given its sound here.
struct EventSounds {
    const World& world;
    const Story& story;
    float step_seconds;
    SoundField& field;
    Narrator& narrator;
    Score& score;
    Random& random;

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
    void operator()(const LightStuck& /*event*/) const {}     // PLACEHOLDER
    void operator()(const ChestOpened& /*event*/) const {}    // PLACEHOLDER
    void operator()(const ChestRattled& /*event*/) const {}   // PLACEHOLDER
    void operator()(const DoorOpened& /*event*/) const {}     // PLACEHOLDER
    void operator()(const DoorRattled& /*event*/) const {}    // PLACEHOLDER
    void operator()(const DoorSlammed& /*event*/) const {}    // PLACEHOLDER
    void operator()(const CaveChanged& /*event*/) const {}    // PLACEHOLDER
    void operator()(const LevelScored& /*event*/) const {}    // PLACEHOLDER
    void operator()(const Restarted& /*event*/) const {}      // PLACEHOLDER
    void operator()(const SpikesArmed& /*event*/) const {}    // PLACEHOLDER
    void operator()(const SpikesRose& /*event*/) const {}     // PLACEHOLDER
    void operator()(const SpikesSank& /*event*/) const {}     // PLACEHOLDER
    void operator()(const SpikesStruck& /*event*/) const {}   // PLACEHOLDER
    void operator()(const ArrowShot& /*event*/) const {}      // PLACEHOLDER
    void operator()(const OutOfArrows& /*event*/) const {}    // PLACEHOLDER
    void operator()(const Defended& /*event*/) const {}       // PLACEHOLDER
    void operator()(const Blasted& /*event*/) const {}        // PLACEHOLDER
    void operator()(const CreatureSlain& /*event*/) const {}  // PLACEHOLDER
    void operator()(const DefenceChosen& /*event*/) const {}  // PLACEHOLDER
    void operator()(const BoonEnded& /*event*/) const {}      // PLACEHOLDER
    void operator()(const Died& died) const;
    void operator()(const Won& won) const;

private:
    void play(const Sound& sound) const { field.start({.sound = sound}); }
    void play_at(const Sound& sound, Cell cell) const { field.start({.sound = sound, .place = sound_place(cell)}); }
    void call(const Creature& creature, const Sound& sound) const;
    void shake_ground(const Sound& sound, Cell cell, float pitch = 1.0F) const;
    void suffer_beam(const Creature& creature) const;
    void reappear(const Creature& creature) const;
};

}  // namespace shadowlight
