#pragma once

#include <variant>
#include <vector>

#include "rules/world.hpp"

namespace shadowlight {

// What happened, as plain data. A creature's event holds a copy of it as it was just afterwards.
// clang-format off
struct Walked { Cell from; Cell to; };
struct Bumped { Cell obstacle; };
struct Waited {};
struct Cranked { int power; };
struct LightSwitched { Light light; };
struct LightDied {};
struct BatteryInserted {};
struct PickedUp { Item item; };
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

struct Died {};
struct Won {};
// clang-format on

using Event = std::variant<Walked, Bumped, Waited, Cranked, LightSwitched, LightDied, BatteryInserted, PickedUp,
                           GateUnlocked, GateRattled, Climbed, CreatureAppeared, CreatureSighted, CreatureNoticed,
                           CreatureMoved, CreatureWarned, CreatureStruck, CreatureFlinched, CreatureHeld,
                           CreatureBurned, CreatureThrown, CreatureDestroyed, Died, Won>;
using Events = std::vector<Event>;

}  // namespace shadowlight
