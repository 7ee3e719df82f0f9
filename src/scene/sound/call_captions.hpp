// Each kind of creature's calls, in words. A call that is not listed keeps the caption that it has in sounds.hpp.
#pragma once

#include "scene/sound/sounds.hpp"

namespace shadowlight {

struct CallCaption {
    std::string_view kind;
    std::string_view call;
    std::string_view caption;
};

// clang-format off
inline constexpr auto kCallCaptions = std::to_array<CallCaption>({
    {"sleeper",  "sleep",    "slow, wet breathing, asleep"},
    {"sleeper",  "stir",     "a sleeper's breath catches"},
    {"sleeper",  "wake",     "it wakes with a wail"},
    {"sleeper",  "presence", "quick, wet panting"},
    {"sleeper",  "idle",     "thin sobbing"},
    {"sleeper",  "move",     "bare hands slap the stone"},
    {"sleeper",  "appear",   "something scrabbles out"},
    {"sleeper",  "notice",   "sniffing, and a whine"},
    {"sleeper",  "warn",     "yelps, rising fast"},
    {"sleeper",  "strike",   "it bites"},
    {"sleeper",  "flinch",   "a whimper"},
    {"sleeper",  "burn",     "it squalls and blisters"},
    {"sleeper",  "die",      "a last, drowning breath"},

    {"stalker",  "presence", "dry clicking"},
    {"stalker",  "idle",     "a hollow hoot"},
    {"stalker",  "move",     "a slow, hard tread"},
    {"stalker",  "appear",   "long legs unfold"},
    {"stalker",  "notice",   "a high, bugling call"},
    {"stalker",  "warn",     "clicks race to a buzz"},
    {"stalker",  "strike",   "antlers crash down"},
    {"stalker",  "flinch",   "a startled rattle"},
    {"stalker",  "burn",     "bone whistles and splits"},
    {"stalker",  "die",      "it topples and scatters"},

    {"burrower", "sleep",    "a vast, slow snore"},
    {"burrower", "stir",     "the ground shifts"},
    {"burrower", "wake",     "something huge wakes, roaring"},
    {"burrower", "presence", "a deep grinding"},
    {"burrower", "idle",     "a long bellow"},
    {"burrower", "move",     "a great weight slides"},
    {"burrower", "appear",   "the floor bursts open"},
    {"burrower", "notice",   "two deep blasts"},
    {"burrower", "warn",     "a huge mouth opens"},
    {"burrower", "strike",   "its jaws slam shut"},
    {"burrower", "flinch",   "a grunt, and it slows"},
    {"burrower", "burn",     "it bellows in pain"},
    {"burrower", "die",      "a bellow sinks away"},
});
// clang-format on

constexpr std::string_view caption_of_call(std::string_view kind, const Sound& call) {
    for (const CallCaption& listed : kCallCaptions)
        if (listed.kind == kind && listed.call == call.name) return listed.caption;
    return call.caption;
}

}  // namespace shadowlight
