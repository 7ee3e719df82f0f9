#pragma once

#include <type_traits>
#include <variant>
#include <vector>

#include "levels/leaps.hpp"
#include "rules/command.hpp"
#include "rules/scores.hpp"
#include "rules/world.hpp"

namespace shadowlight::rules {

// What happened, as plain data. A creature's event holds a copy of it as it was just afterwards.
// clang-format off
struct Walked { Cell from; Cell to; };
struct Bumped { Cell obstacle; };
struct Waited {};
struct Cranked { int power; };
struct LightSwitched { Light light; };
struct LightDied {};
struct BatteryInserted {};
struct PickedUp { levels::Item item; };
struct GateUnlocked { Cell gate; };
struct GateRattled { Cell gate; };  // the player has no key
struct Climbed { int from_level; int to_level; Cell exit; };

struct CreatureAppeared { Creature creature; };
struct CreatureSighted { Creature creature; };  // newly, by the player
struct CreatureNoticed { Creature creature; };  // it has noticed the player
struct CreatureMoved { Creature creature; Cell from; };
struct CreatureWarned { Creature creature; };
struct CreatureStruck { Creature creature; int harm; };
struct CreatureFlinched { Creature creature; };  // the beam has just come on to it
struct CreatureHeld { Creature creature; };
struct CreatureBurned { Creature creature; };
struct CreatureThrown { Creature creature; Cell from; };
struct CreatureDestroyed { Creature creature; };
struct CreatureStirred { Creature creature; };  // in its sleep: it wakes in a turn or two
struct CreatureWoke { Creature creature; };
struct CreatureSlowed { Creature creature; };  // by the beam
struct CreatureJumped { Creature creature; Cell from; };  // of its own accord: it vanishes, and turns up elsewhere

struct RockChipped { Creature creature; Cell rock; int hardness; };  // the hardness that is left
struct RockDug { Creature creature; Cell rock; };  // the tile is now floor, and the creature moves into it next
struct ChaseBegan { Creature creature; };

// Each `gear` is an index into Mode::gear.
struct LightStuck {};  // the player tried to switch off a light that cannot be
struct ChestOpened { Cell chest; };  // and its amulet taken
struct ChestRattled { Cell chest; };  // the player has no key
struct DoorOpened { Cell door; };
struct DoorRattled { Cell door; };  // the player has no amulet, or it is sealed
struct DoorSlammed { Cell door; };  // behind the player, who is now on the next level
struct CaveChanged { Area area; };  // out of sight, a chamber was dug or filled in, or a plant room given chasms
struct Tallied { CreatureOutcome outcome; };  // one for each kind, before the LevelScored
struct LevelScored { int level_number; int percent; int points; };
struct Restarted { Creature catcher; };  // the level is as it was found, and the player back at its start
struct SpikesArmed { Cell trap; };  // they rise next turn
struct SpikesRose { Cell trap; };
struct SpikesSank { Cell trap; };
struct SpikesStruck { Cell trap; int harm; };
struct ArrowShot { Cell from; Cell to; bool hit; };  // `to` is a creature's tile, or the last that it flew over
struct OutOfArrows {};
struct Defended { Creature creature; int gear; };  // in place of a strike
struct Blasted { Area area; };
struct CreatureSlain { Creature creature; int gear; };
struct GearPreferred { int gear; };  // a defence, or a thing to throw, is now the first to be used
struct BoonEnded { int gear; };  // its turns have run out

enum class AttackKind : std::uint8_t { Blow, Shot, Bolt };
enum class RefusalReason : std::uint8_t { NothingThere, PackFull, NotWorn, NotUsed, NoRangedWeapon, NoAmmunition, NoStair,
                                      NoChasm, TooWide, NothingToThrow, NoParts, NoFuse, NoPower };

struct Attacked { Creature creature; AttackKind attack_kind; int chance; int damage; };  // by the player. A miss does 0.
struct CreatureMissed { Creature creature; };  // in place of a strike
struct CreatureKilled { Creature creature; };  // by the attack or the fall just before
struct ObjectHandled { Verb verb; Object object; Cell cell; };  // the object as it was just before
struct Refused { RefusalReason refusal_reason; };
struct CreatureTook { Creature creature; Object object; };
struct CreatureSmashed { Creature creature; Object object; };
struct BoltCast { Cell from; Cell to; };
struct BossRoused { Creature creature; };
struct BossEnraged { Creature creature; };

struct Teetered { Cell chasm; };  // in place of a step into it
struct Leapt { Cell from; levels::LeapPath path; };
struct Sprinted { Cell from; Cell to; };  // a Walked follows for each tile
struct Swung { Cell at; bool met; };  // a Strike; what it met follows
struct Threw { int gear; Cell from; Cell to; bool hit; };
struct FlareDied { Cell cell; };
struct Crafted { int gear; };
struct CreatureShoved { Creature creature; Cell from; };  // by a blow, a landing or a belt
struct CreatureFell { Creature creature; };  // into the chasm that it was shoved over
struct CreatureShot { Creature creature; Cell to; };  // its strike, or its miss, follows
struct PowerDrained { Creature creature; int power; };
struct ItemDropped { levels::Item item; };  // by a creature or a seam

// Each `plant_room` is an index into Level::plant_rooms.
struct SeamBroken { Cell seam; };  // the tile is now floor
struct BulkheadOpened { Cell door; };
struct PlantRoomEntered { int plant_room; };  // for the first time; it now has its chasms and creatures
struct SwitchThrown { Cell cell; bool on; };  // it has taken a fuse, or given it back
struct GeneratorStarted { Cell cell; int lacking; };  // how many more the lift needs
struct LampsSwitched { int plant_room; bool on; };
struct ShutterRose { Cell shutter; };
struct Conveyed { Cell from; Cell to; };  // the player, by a belt
struct LiftStalled { int lacking; };  // the player has stepped on to it too soon

struct Died { std::optional<int> killer; };  // as World::killer
struct Won {};
// clang-format on

using Event =
    std::variant<Walked, Bumped, Waited, Cranked, LightSwitched, LightDied, BatteryInserted, PickedUp, GateUnlocked,
                 GateRattled, Climbed, CreatureAppeared, CreatureSighted, CreatureNoticed, CreatureMoved,
                 CreatureWarned, CreatureStruck, CreatureFlinched, CreatureHeld, CreatureBurned, CreatureThrown,
                 CreatureDestroyed, CreatureStirred, CreatureWoke, CreatureSlowed, CreatureJumped, RockChipped, RockDug,
                 ChaseBegan, LightStuck, ChestOpened, ChestRattled, DoorOpened, DoorRattled, DoorSlammed, CaveChanged,
                 Tallied, LevelScored, Restarted, SpikesArmed, SpikesRose, SpikesSank, SpikesStruck, ArrowShot,
                 OutOfArrows, Defended, Blasted, CreatureSlain, GearPreferred, BoonEnded, Attacked, CreatureMissed,
                 CreatureKilled, ObjectHandled, Refused, CreatureTook, CreatureSmashed, BoltCast, BossRoused,
                 BossEnraged, Teetered, Leapt, Sprinted, Swung, Threw, FlareDied, Crafted, CreatureShoved, CreatureFell,
                 CreatureShot, PowerDrained, ItemDropped, SeamBroken, BulkheadOpened, PlantRoomEntered, SwitchThrown,
                 GeneratorStarted, LampsSwitched, ShutterRose, Conveyed, LiftStalled, Died, Won>;
using Events = std::vector<Event>;

// Otherwise every file that touches one makes code to copy, move and destroy each kind, and takes many seconds longer.
static_assert(std::is_trivially_copyable_v<Event>, "an event may own no memory");

// Of the level that these events leave behind, if it was scored.
std::optional<LevelScore> level_score_in(const Events& events);

// For a command that cannot be carried out.
inline Cost refuse_command(RefusalReason refusal_reason, Events& events) {
    events.emplace_back(Refused{refusal_reason});
    return Cost::Free;
}

}  // namespace shadowlight::rules
