// The voices that a kind of creature may have. Each is a folder of assets/sounds.
#pragma once

#include <algorithm>

#include "audio/sounds.hpp"

namespace shadowlight::audio {

struct Voice {
    std::string_view name;
    bool sleeps = false;  // it has the calls of a sleeper
    bool burns = false;
    bool appears = true;  // if not, it is only ever found where it already was

    // Any kind may borrow any voice, so a call that it lacks is made with the nearest that it has.
    constexpr std::string_view recording_for(const Sound& call) const {
        if (!burns && call.name == sounds::kBurn.name) return sounds::kFlinch.name;
        if (!appears && call.name == sounds::kAppear.name) return sounds::kIdle.name;
        if (!sleeps && call.name == sounds::kSleep.name) return sounds::kPresence.name;
        if (!sleeps && call.name == sounds::kStir.name) return sounds::kIdle.name;
        if (!sleeps && call.name == sounds::kWake.name) return sounds::kNotice.name;
        return call.name;
    }
};

inline constexpr auto kVoices = std::to_array<Voice>({
    {.name = "shadow", .burns = true},
    {.name = "sleeper", .sleeps = true, .burns = true},
    {.name = "stalker", .burns = true},
    {.name = "burrower", .sleeps = true, .burns = true},
    {.name = "seeker", .sleeps = true, .burns = true},
    {.name = "flitter"},
    {.name = "crawler"},
    {.name = "hound"},
    {.name = "drowned"},
    {.name = "widow"},
    {.name = "mourner"},
    {.name = "warden"},
    {.name = "abbot"},
    {.name = "brother"},
    {.name = "leech"},
    {.name = "walker", .appears = false},
    {.name = "flyer", .appears = false},
    {.name = "archer", .appears = false},
    {.name = "bouncer", .appears = false},
    {.name = "foreman", .appears = false},
});

inline constexpr auto kVoiceNames = [] {
    std::array<std::string_view, kVoices.size()> names;
    std::ranges::transform(kVoices, names.begin(), &Voice::name);
    return names;
}();

// The shadow's, if there is none of that name.
constexpr const Voice& voice_named(std::string_view name) {
    for (const Voice& voice : kVoices)
        if (voice.name == name) return voice;
    return kVoices.front();
}

// Each voice's calls, in words. A call that is not listed keeps the caption that it has in sounds.hpp.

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

    {"walker",   "presence", "a wheeze, and a dry wheel"},
    {"walker",   "idle",     "a whistle, and a cough"},
    {"walker",   "move",     "a clog, and a squeaking wheel"},
    {"walker",   "notice",   "a hoarse shout"},
    {"walker",   "warn",     "the wheel shrieks faster"},
    {"walker",   "strike",   "a great weight rams you"},
    {"walker",   "flinch",   "a dusty cough"},
    {"walker",   "die",      "he drops, and a wheel runs on"},

    {"flyer",    "presence", "canvas flaps, and a rail sings"},
    {"flyer",    "idle",     "a hook turns, creaking"},
    {"flyer",    "move",     "a trolley clacks overhead"},
    {"flyer",    "notice",   "points clash overhead"},
    {"flyer",    "warn",     "the rail screams nearer"},
    {"flyer",    "strike",   "a hook rips past"},
    {"flyer",    "flinch",   "a chain jerks"},
    {"flyer",    "die",      "a chain runs out"},

    {"archer",   "presence", "an air line hisses"},
    {"archer",   "idle",     "a burst of riveting"},
    {"archer",   "move",     "a hose drags"},
    {"archer",   "notice",   "two valves, and a gasp"},
    {"archer",   "warn",     "a rivet gun is cocked"},
    {"archer",   "strike",   "the gun kicks"},
    {"archer",   "flinch",   "a gasp, and a leak"},
    {"archer",   "die",      "a hose bursts, and thrashes"},

    {"bouncer",  "presence", "things tumble in a drum"},
    {"bouncer",  "idle",     "a moan goes round and round"},
    {"bouncer",  "move",     "a drum bounces"},
    {"bouncer",  "notice",   "fists beat inside iron"},
    {"bouncer",  "warn",     "it spins up"},
    {"bouncer",  "strike",   "iron slams into you"},
    {"bouncer",  "flinch",   "a dented clang"},
    {"bouncer",  "die",      "it splits, and wobbles to rest"},

    {"foreman",  "presence", "a stopwatch ticks"},
    {"foreman",  "idle",     "a watch is wound"},
    {"foreman",  "move",     "quick shoes"},
    {"foreman",  "notice",   "a throat is cleared"},
    {"foreman",  "warn",     "a whistle blows"},
    {"foreman",  "strike",   "a crack, and a spark"},
    {"foreman",  "flinch",   "a stopwatch clicks off"},
    {"foreman",  "die",      "the ticking runs down"},
});
// clang-format on

constexpr std::string_view caption_of_call(std::string_view voice, const Sound& call) {
    for (const CallCaption& listed : kCallCaptions)
        if (listed.voice == voice && listed.call == call.name) return listed.caption;
    return call.caption;
}

}  // namespace shadowlight::audio
