// When each hint is due. Its words are in hint_text.hpp.
#pragma once

#include <array>
#include <string>
#include <string_view>
#include <vector>

#include "input/prompts.hpp"
#include "rules/event.hpp"
#include "rules/player/perception.hpp"
#include "ui/frame_state.hpp"

namespace shadowlight::ui {

// When several are needed at once, the first is taught first.
enum class HintTopic : std::uint8_t {
    Warning,
    LineOfFire,
    Dodging,
    Shunner,
    Fighting,
    Catcher,
    Breathing,
    Burrower,
    Stalker,
    Sleeper,
    Shadow,
    Darkness,
    DeadLight,
    Power,
    Sanity,
    Wearing,
    Using,
    Gate,
    Ladder,
    Stair,
    Walking,
    Looking,
    Plan,
    Crafting,
    Seam,
    Generator,
    Leaping,
    Throwing,
    Bulkhead,
    Switch,
    Sweeping,
    Objective,
    Evasion,
    Spikes,
    Bow,
    Defences,
    Inventory,
    Creatures,
    Journal,
    Waiting,
    LowBeam,
    Draught,
    Sprinting,
    Map,
};
inline constexpr std::size_t kTopicCount = static_cast<std::size_t>(HintTopic::Map) + 1;

// As saves spell them.
inline constexpr auto kTopicNames = std::to_array<std::string_view>(
    {"warning",  "line_of_fire", "dodging",   "shunner",  "fighting",   "catcher",   "breathing", "burrower",
     "stalker",  "sleeper",      "shadow",    "darkness", "dead_light", "power",     "sanity",    "wearing",
     "using",    "gate",         "ladder",    "stair",    "walking",    "looking",   "plan",      "crafting",
     "seam",     "generator",    "leaping",   "throwing", "bulkhead",   "switch",    "sweeping",  "errand",
     "evasion",  "spikes",       "bow",       "defences", "inventory",  "creatures", "journal",   "waiting",
     "low_beam", "draught",      "sprinting", "map"});
static_assert(kTopicNames.size() == kTopicCount);

// The game just after a command.
struct HintTrigger {
    const rules::World& world;
    const rules::Perception& perception;
    const rules::Events& events;
    bool looked_round = false;
};

// What a hint's text depends on.
struct HintContext {
    const rules::World& world;
    const input::Prompts& prompts;
    View view = View::FirstPerson;
};

struct Hint {
    std::vector<std::string> keys;  // the text opens with what they do
    std::string text;
};

enum class Urgency : std::uint8_t {
    Basic,     // waits for a quiet moment, and is not taught to one who has done the thing unasked
    Advice,    // waits for a quiet moment
    Pressing,  // interrupts
    Instant,   // interrupts, and goes when its moment has passed
};

struct HintRule {
    Urgency urgency = Urgency::Advice;
    int turns = 0;  // after so many it goes even if not followed, once there has been time to read it
    bool (*is_needed)(const HintTrigger&) = nullptr;
    bool (*is_followed)(const HintTrigger&) = nullptr;
    Hint (*hint)(const HintContext&) = nullptr;
};

const HintRule& hint_rule(HintTopic topic);

// Whether it is of use to one who has been told to run for the ladder. The rest would have them stop or back away.
bool suits_chase(HintTopic topic);

}  // namespace shadowlight::ui
