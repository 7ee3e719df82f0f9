// Each voice's calls, in words. A call that is not listed keeps the caption that it has in sounds.hpp.
#pragma once

#include "scene/sound/sounds.hpp"

namespace shadowlight {

struct CallCaption {
    std::string_view voice;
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

    {"seeker",   "sleep",    "snoring, and grinding teeth"},
    {"seeker",   "stir",     "a snore breaks off"},
    {"seeker",   "wake",     "it wakes with a croak"},
    {"seeker",   "presence", "long, searching sniffs"},
    {"seeker",   "idle",     "knuckles sound the wall"},
    {"seeker",   "move",     "nails drag along the wall"},
    {"seeker",   "appear",   "something feels its way out"},
    {"seeker",   "notice",   "a sniff, and a hoarse sigh"},
    {"seeker",   "warn",     "teeth chatter, faster"},
    {"seeker",   "strike",   "dry hands seize you"},
    {"seeker",   "flinch",   "a hiss through teeth"},
    {"seeker",   "burn",     "it croaks and smoulders"},
    {"seeker",   "die",      "it falls like dry sticks"},

    {"flitter",  "presence", "leathery wings"},
    {"flitter",  "idle",     "thin chittering"},
    {"flitter",  "move",     "wings beat past"},
    {"flitter",  "appear",   "wings shake off the dirt"},
    {"flitter",  "notice",   "chirps, and a squeal"},
    {"flitter",  "warn",     "wings race to a dive"},
    {"flitter",  "strike",   "needle teeth snap"},
    {"flitter",  "flinch",   "a squeak, and a flurry"},
    {"flitter",  "die",      "it drops, and twitches"},

    {"crawler",  "presence", "many small feet"},
    {"crawler",  "idle",     "a rasp, and a snip"},
    {"crawler",  "move",     "feet ripple over stone"},
    {"crawler",  "appear",   "plates pour from the floor"},
    {"crawler",  "notice",   "pincers click twice"},
    {"crawler",  "warn",     "it rears, sawing faster"},
    {"crawler",  "strike",   "pincers close"},
    {"crawler",  "flinch",   "plates rattle shut"},
    {"crawler",  "die",      "a shell cracks"},

    {"hound",    "presence", "a dog pants"},
    {"hound",    "idle",     "a cracked howl"},
    {"hound",    "move",     "claws trot"},
    {"hound",    "appear",   "a dog digs itself out"},
    {"hound",    "notice",   "two hoarse barks"},
    {"hound",    "warn",     "a snarl rises"},
    {"hound",    "strike",   "jaws clamp and shake"},
    {"hound",    "flinch",   "a yelp"},
    {"hound",    "die",      "a whine fades out"},

    {"drowned",  "presence", "breath through water"},
    {"drowned",  "idle",     "three knocks of a pick"},
    {"drowned",  "move",     "a squelch, and a dragged pick"},
    {"drowned",  "appear",   "water wells up"},
    {"drowned",  "notice",   "a gargled hail"},
    {"drowned",  "warn",     "the pick scrapes and lifts"},
    {"drowned",  "strike",   "the pick comes down"},
    {"drowned",  "flinch",   "a wet cough"},
    {"drowned",  "die",      "he bursts, and drains"},

    {"widow",    "presence", "plucked threads"},
    {"widow",    "idle",     "threads tried, one by one"},
    {"widow",    "move",     "long legs skitter"},
    {"widow",    "appear",   "silk tears open"},
    {"widow",    "notice",   "a thread twangs, and a hiss"},
    {"widow",    "warn",     "silk creaks tight"},
    {"widow",    "strike",   "fangs stab twice"},
    {"widow",    "flinch",   "a spit, and a scuttle"},
    {"widow",    "die",      "the threads go slack"},

    {"mourner",  "presence", "a woman hums"},
    {"mourner",  "idle",     "a woman weeps"},
    {"mourner",  "move",     "a veil trails"},
    {"mourner",  "appear",   "a voice rises from the floor"},
    {"mourner",  "notice",   "a cry of recognition"},
    {"mourner",  "warn",     "a keening climbs"},
    {"mourner",  "strike",   "an icy scream"},
    {"mourner",  "flinch",   "a single sob"},
    {"mourner",  "die",      "the veil tears"},

    {"warden",   "presence", "breathing inside iron"},
    {"warden",   "idle",     "keys are counted"},
    {"warden",   "move",     "an iron tread, and chains"},
    {"warden",   "appear",   "chains haul something up"},
    {"warden",   "notice",   "a bellowed order"},
    {"warden",   "warn",     "a chain whirls"},
    {"warden",   "strike",   "the chain lashes down"},
    {"warden",   "flinch",   "a grunt inside iron"},
    {"warden",   "die",      "iron crashes down"},

    {"abbot",    "presence", "a deep chant, and a censer"},
    {"abbot",    "idle",     "a long amen"},
    {"abbot",    "move",     "a crozier strikes the flags"},
    {"abbot",    "appear",   "a tomb grinds open"},
    {"abbot",    "notice",   "a voice calls you to order"},
    {"abbot",    "warn",     "the censer whirls, roaring"},
    {"abbot",    "strike",   "the censer bursts on you"},
    {"abbot",    "flinch",   "an outraged groan"},
    {"abbot",    "die",      "the chant breaks, and bones fall"},

    {"brother",  "presence", "muttered prayers"},
    {"brother",  "idle",     "a cracked line of plainsong"},
    {"brother",  "move",     "sandals drag through grit"},
    {"brother",  "appear",   "bricks tumble"},
    {"brother",  "notice",   "a long hush"},
    {"brother",  "warn",     "a prayer rises to a shout"},
    {"brother",  "strike",   "a brick comes down"},
    {"brother",  "flinch",   "a dusty gasp"},
    {"brother",  "die",      "a sigh, and a habit falls"},

    {"leech",    "presence", "a slow, wet sucking"},
    {"leech",    "idle",     "something gulps"},
    {"leech",    "move",     "a wet slither"},
    {"leech",    "appear",   "something oozes up"},
    {"leech",    "notice",   "a mouth comes unstuck"},
    {"leech",    "warn",     "a bubbling hiss swells"},
    {"leech",    "strike",   "it fastens on, and drinks"},
    {"leech",    "flinch",   "a wet squeal"},
    {"leech",    "die",      "it bursts like a blister"},
});
// clang-format on

constexpr std::string_view caption_of_call(std::string_view voice, const Sound& call) {
    for (const CallCaption& listed : kCallCaptions)
        if (listed.voice == voice && listed.call == call.name) return listed.caption;
    return call.caption;
}

}  // namespace shadowlight
