// Every sound that the game can ask for, but for speech.
// The names are those of the files in assets/sounds.
#pragma once

#include <array>
#include <limits>
#include <string_view>

#include "audio/sound_frame.hpp"
#include "levels/level.hpp"
#include "rules/mode.hpp"

namespace shadowlight::audio {

// Whether a sound has a caption, and which captions it may displace.
enum class CaptionPriority : std::uint8_t {
    Mood,   // nothing that they could act on: no caption
    Trace,  // something is there; its caption gives way to news
    News,   // something has happened
};

inline constexpr float kLooping = std::numeric_limits<float>::infinity();

struct Sound {
    std::string_view name;
    Bus bus = Bus::Effects;
    CaptionPriority priority = CaptionPriority::Mood;
    std::string_view caption;
    float echo = 0.0F;     // how much of it rings round the cave
    float seconds = 4.0F;  // no variant lasts longer; kLooping for a loop

    constexpr bool is_loop() const { return seconds == kLooping; }
};

struct ScenerySounds {
    Sound step;
    Sound air;
    Sound drip;
    Sound stirring;  // the cave's rare, far noise
};

namespace sounds {

using enum Bus;
using enum CaptionPriority;

// clang-format off
inline constexpr Sound kBump       {"player/bump",      Effects,  News,  "a dull thud",            0.6F};
inline constexpr Sound kRustle     {"player/rustle",    Effects,  Mood,  "",                       0.2F};
inline constexpr Sound kHurt       {"player/hurt",      Effects,  Mood,  "",                       0.5F};
inline constexpr Sound kPant       {"player/pant",      Effects,  Mood,  "",                       0.15F};
inline constexpr Sound kHeartbeat  {"player/heartbeat", Effects,  Trace, "your heart pounds"};
inline constexpr Sound kWhisper    {"mind/whisper",     Effects,  Trace, "whispering",             0.2F, 6.0F};
inline constexpr Sound kRinging    {"mind/ringing",     Effects,  Mood,  "",                       0.0F, kLooping};

inline constexpr Sound kLightOn    {"light/on",         Effects,  Mood,  "",                       0.6F};
inline constexpr Sound kLightOff   {"light/off",        Effects,  Mood,  "",                       0.6F};
inline constexpr Sound kLightStuck {"light/stuck",      Effects,  News,  "the switch will not move", 0.4F};
inline constexpr Sound kLightDies  {"light/dies",       Effects,  News,  "the bulb dies",          0.4F};
inline constexpr Sound kNewBattery {"light/battery",    Effects,  News,  "a battery snaps in",     0.4F};
inline constexpr Sound kCrank      {"light/crank",      Effects,  News,  "the crank rattles loudly", 1.0F};

inline constexpr Sound kTakeBattery{"item/battery",     Effects,  News,  "a battery clinks",       0.5F};
inline constexpr Sound kTakeKey    {"item/key",         Effects,  News,  "a key jingles",          0.5F};
inline constexpr Sound kTakeRelic  {"item/relic",       Effects,  News,  "something comes loose",  0.5F};
inline constexpr Sound kUnlock     {"gate/unlock",      Effects,  News,  "a gate grinds open",     0.9F};
inline constexpr Sound kRattle     {"gate/rattle",      Effects,  News,  "a locked gate rattles",  0.9F};

inline constexpr Sound kChip       {"rock/chip",        Creatures, Trace, "teeth grind on rock",   0.8F};
inline constexpr Sound kBreach     {"rock/breach",      Creatures, News,  "rock gives way",        0.9F};
inline constexpr Sound kCaveIn     {"rock/cave_in",     Creatures, News,  "the roof falls, and it roars", 0.9F, 6.0F};

inline constexpr Sound kDraught    {"cave/draught",     Ambience, Trace, "a draught leads on",     0.2F, kLooping};

inline constexpr Sound kOpening    {"piece/opening",    Effects,  News,  "you gasp awake",         0.0F, 9.0F};
inline constexpr Sound kClimb      {"piece/climb",      Effects,  News,  "rungs creak",            0.0F, 5.0F};
inline constexpr Sound kStairs     {"piece/stairs",     Effects,  News,  "your steps ring on stone stairs", 0.0F, 5.0F};
inline constexpr Sound kCaught     {"piece/caught",     Effects,  News,  "a hush, and you gasp awake"};
inline constexpr Sound kDeath      {"piece/death",      Effects,  News,  "your heart slows",       0.0F, 11.0F};
inline constexpr Sound kEscape     {"piece/escape",     Effects,  News,  "rain, and birds",        0.0F, 7.0F};
inline constexpr Sound kDaylight   {"piece/daylight",   Ambience, Mood,  "",                       0.0F, kLooping};

inline constexpr Sound kTitleMusic {"music/title",      Music,    Mood,  "",                       0.0F, kLooping};
inline constexpr Sound kDread      {"music/dread",      Music,    Mood,  "",                       0.0F, kLooping};
inline constexpr Sound kLullaby    {"music/lullaby",    Music,    Mood,  "",                       0.0F, kLooping};
inline constexpr Sound kTreadmill  {"music/treadmill",  Music,    Mood,  "",                       0.0F, kLooping};
inline constexpr Sound kShift      {"music/shift",      Music,    Mood,  "",                       0.0F, kLooping};
inline constexpr Sound kUnease     {"music/unease",     Music,    Mood,  "",                       0.0F, kLooping};
inline constexpr Sound kChase      {"music/chase",      Music,    Mood,  "",                       0.0F, kLooping};
inline constexpr Sound kFlight     {"music/flight",     Music,    Mood,  "",                       0.0F, kLooping};
inline constexpr Sound kOffice     {"music/office",     Music,    Mood,  "",                       0.0F, kLooping};
inline constexpr Sound kSighting   {"music/sighting",   Music,    News,  "strings shriek",         0.0F, 5.0F};
inline constexpr Sound kRelicChord {"music/relic",      Music,    Mood,  "",                       0.0F, 5.0F};
inline constexpr Sound kEscapeMusic{"music/escape",     Music,    Mood,  "",                       0.0F, 20.0F};
inline constexpr Sound kDawnMusic  {"music/dawn",       Music,    Mood,  "",                       0.0F, 20.0F};
inline constexpr Sound kHooter     {"music/hooter",     Music,    Mood,  "",                       0.0F, 20.0F};
inline constexpr Sound kRelease    {"music/release",    Music,    News,  "a last bell, and many sighs", 0.0F, 20.0F};

inline constexpr Sound kMenuMove   {"menu/move"};
inline constexpr Sound kMenuConfirm{"menu/confirm"};
inline constexpr Sound kMenuBack   {"menu/back"};
inline constexpr Sound kMenuPage   {"menu/page"};

// A creature's calls. Each voice has its own, in the folder of its name, and its own words in voices.hpp.
inline constexpr Sound kPresence   {"presence",         Creatures, Trace, "ragged breathing",      0.3F, kLooping};
inline constexpr Sound kIdle       {"idle",             Creatures, Trace, "a low moan",            0.7F};
inline constexpr Sound kMove       {"move",             Creatures, Trace, "something drags",       0.5F, 2.0F};
inline constexpr Sound kAppear     {"appear",           Creatures, News,  "something gathers",     0.7F};
inline constexpr Sound kNotice     {"notice",           Creatures, News,  "a gasp, and a growl",   0.7F};
inline constexpr Sound kWarn       {"warn",             Creatures, News,  "a rising shriek",       0.5F};
inline constexpr Sound kStrike     {"strike",           Creatures, News,  "it strikes",            0.5F};
inline constexpr Sound kFlinch     {"flinch",           Creatures, News,  "a hiss",                0.5F};
inline constexpr Sound kBurn       {"burn",             Creatures, News,  "it burns",              0.7F};
inline constexpr Sound kDie        {"die",              Creatures, News,  "it tears apart",        0.9F, 5.0F};

// And those of a kind that sleeps.
inline constexpr Sound kSleep      {"sleep",            Creatures, Trace, "something sleeps",     0.33F, kLooping};
inline constexpr Sound kStir       {"stir",             Creatures, News,  "something stirs",       0.6F};
inline constexpr Sound kWake       {"wake",             Creatures, News,  "something wakes",       0.9F, 5.0F};

// In the order of Scenery.
inline constexpr std::array<ScenerySounds, levels::kSceneryCount> kSceneries{{
    {.step     = {"player/step_wet_rock",  Effects,  Mood, "", 0.8F},
     .air      = {"cave/air_wet_rock",     Ambience, Mood, "", 0.0F, kLooping},
     .drip     = {"cave/drip_pool",        Ambience, Mood, "", 1.3F},
     .stirring = {"cave/groan",            Ambience, Mood, "", 1.0F}},
    {.step     = {"player/step_dripstone", Effects,  Mood, "", 0.8F},
     .air      = {"cave/air_dripstone",    Ambience, Mood, "", 0.0F, kLooping},
     .drip     = {"cave/drip_stone",       Ambience, Mood, "", 1.3F},
     .stirring = {"cave/stones",           Ambience, Mood, "", 1.2F}},
    {.step     = {"player/step_old_mine",  Effects,  Mood, "", 0.8F},
     .air      = {"cave/air_old_mine",     Ambience, Mood, "", 0.0F, kLooping},
     .drip     = {"cave/drip_stone",       Ambience, Mood, "", 0.8F},
     .stirring = {"cave/timber",           Ambience, Mood, "", 1.0F}},
    {.step     = {"player/step_dripstone", Effects,  Mood, "", 0.8F},
     .air      = {"cave/air_old_mine",     Ambience, Mood, "", 0.0F, kLooping},
     .drip     = {"cave/drip_stone",       Ambience, Mood, "", 1.3F},
     .stirring = {"cave/stones",           Ambience, Mood, "", 1.2F}},
    {.step     = {"player/step_concrete",  Effects,  Mood, "", 0.8F},
     .air      = {"cave/air_plant",        Ambience, Mood, "", 0.0F, kLooping},
     .drip     = {"cave/drip_iron",        Ambience, Mood, "", 1.3F},
     .stirring = {"cave/steel",            Ambience, Mood, "", 1.3F}},
}};
// clang-format on

inline constexpr std::array kCalls{kPresence, kIdle, kMove, kAppear, kNotice, kWarn, kStrike, kFlinch, kBurn, kDie};
inline constexpr std::array kSleepCalls{kSleep, kStir, kWake};

// All that are neither calls nor scenery.
inline constexpr std::array kOthers{
    kBump,     kRustle,    kHurt,       kPant,     kHeartbeat,   kWhisper,     kRinging,    kLightOn,
    kLightOff, kLightDies, kNewBattery, kCrank,    kTakeBattery, kTakeKey,     kTakeRelic,  kUnlock,
    kRattle,   kDraught,   kOpening,    kClimb,    kDeath,       kEscape,      kDaylight,   kTitleMusic,
    kDread,    kUnease,    kChase,      kSighting, kRelicChord,  kEscapeMusic, kMenuMove,   kMenuConfirm,
    kMenuBack, kMenuPage,  kChip,       kBreach,   kCaveIn,      kFlight,      kLightStuck, kCaught,
    kLullaby,  kTreadmill, kDawnMusic,  kStairs,   kOffice,      kRelease,     kShift,      kHooter};

}  // namespace sounds

constexpr const ScenerySounds& sounds_of(levels::Scenery scenery) {
    return sounds::kSceneries.at(static_cast<std::size_t>(scenery));
}

// The sounds of a chamber's chest, door and traps, and of the gear that is found there.

// What an item sounds like as it is picked up.
struct GearSound {
    std::string_view shape;
    rules::Effect effect;  // one of any other shape sounds like the item that has its effect
    Sound sound;
};

namespace sounds {

// clang-format off
inline constexpr Sound kChestOpens  {"chest/open",      Effects, News,  "the lid creaks back",        0.7F};
inline constexpr Sound kChestRattles{"chest/rattle",    Effects, News,  "a locked chest rattles",     0.7F};
inline constexpr Sound kTakeAmulet  {"item/amulet",     Effects, News,  "the amulet beats"};
inline constexpr Sound kDoorOpens   {"door/open",       Effects, News,  "the door grinds up",         0.9F};
inline constexpr Sound kDoorRattles {"door/rattle",     Effects, News,  "the door holds",             0.9F};
inline constexpr Sound kDoorSlams   {"door/slam",       Effects, News,  "the door slams",             1.0F};
inline constexpr Sound kDigging     {"door/digging",    Effects, News,  "picks ring beyond the wall", 0.6F};
inline constexpr Sound kTally       {"door/tally",      Effects, News,  "chalk strokes, and a bell"};

inline constexpr Sound kSpikesClick {"spikes/click",    Effects, Trace, "a trap clicks",              0.4F};
inline constexpr Sound kSpikesRise  {"spikes/rise",     Effects, Trace, "spikes shoot up",            0.6F};
inline constexpr Sound kSpikesSink  {"spikes/sink",     Effects, Trace, "spikes grind down",          0.4F};
inline constexpr Sound kSpikesWound {"spikes/wound",    Effects, News,  "spikes go through your boot", 0.4F};

inline constexpr Sound kBowShot     {"bow/shot",        Effects, News,  "the bowstring thrums",       0.6F};
inline constexpr Sound kArrowHits   {"bow/flesh",       Effects, News,  "the arrow goes home",        0.6F};
inline constexpr Sound kArrowMisses {"bow/rock",        Effects, News,  "the arrow breaks on stone",  0.9F};
inline constexpr Sound kNoArrows    {"bow/empty",       Effects, News,  "the quiver is empty",        0.2F};

inline constexpr Sound kShieldBlocks{"defence/shield",  Effects, News,  "the shield splits",          0.8F};
inline constexpr Sound kSwordKills  {"defence/sword",   Effects, News,  "the sword bites, and snaps", 0.7F};
inline constexpr Sound kBombBursts  {"defence/bomb",    Effects, News,  "the bomb goes off",          0.5F};
inline constexpr Sound kChoose      {"defence/choose",  Effects, Mood,  "",                           0.2F};

inline constexpr Sound kTimeStops   {"hourglass/start", Effects, News,  "everything winds down"};
inline constexpr Sound kSand        {"hourglass/sand",  Effects, Trace, "sand runs, and a clock ticks", 0.2F, kLooping};
inline constexpr Sound kTimeStarts  {"hourglass/end",   Effects, News,  "the glass breaks, and they move"};

inline constexpr auto kGear = std::to_array<GearSound>({
    {"tonic",     rules::Effect::Soothe, {"item/tonic",     Effects, News, "a cork, and a swallow",  0.4F}},
    {"boots",     rules::Effect::Haste,  {"item/boots",     Effects, News, "laces pull tight",       0.5F}},
    {"helmet",    rules::Effect::Armour, {"item/helmet",    Effects, News, "a helmet is buckled on", 0.4F}},
    {"idol",      rules::Effect::Bounty, {"item/idol",      Effects, News, "the idol hums",          0.6F}},
    {"arrows",    rules::Effect::Arrows, {"item/arrows",    Effects, News, "arrows clatter",         0.5F}},
    {"shield",    rules::Effect::Block,  {"item/shield",    Effects, News, "a shield is strapped on", 0.5F}},
    {"sword",     rules::Effect::Slay,   {"item/sword",     Effects, News, "a blade rings",          0.6F}},
    {"bomb",      rules::Effect::Blast,  {"item/bomb",      Effects, News, "powder shifts in iron",  0.4F}},
    {"hourglass", rules::Effect::Freeze, {"item/hourglass", Effects, News, "a glass turns over",     0.4F}},
    {"scrap",     rules::Effect::Part,   {"item/scrap",     Effects, News, "scrap clanks",           0.5F}},
    {"wire",      rules::Effect::Part,   {"item/wire",      Effects, News, "wire twangs",            0.5F}},
    {"cell",      rules::Effect::Part,   {"item/cell",      Effects, News, "a cell knocks",          0.5F}},
    {"fuse",      rules::Effect::Fuse,   {"item/fuse",      Effects, News, "a china fuse chinks",    0.5F}},
    {"battery",   rules::Effect::Spare,  kTakeBattery},
    {"rivets",    rules::Effect::Missile, {"item/rivets",   Effects, News, "rivets jingle",          0.5F}},
    {"flare",     rules::Effect::Flare,  {"item/flare",     Effects, News, "powder shifts in a tube", 0.4F}},
});
// clang-format on

// All but the gear's.
inline constexpr std::array kChamberSounds{
    kChestOpens,   kChestRattles, kTakeAmulet, kDoorOpens,   kDoorRattles, kDoorSlams, kDigging,     kTally,
    kSpikesClick,  kSpikesRise,   kSpikesSink, kSpikesWound, kBowShot,     kArrowHits, kArrowMisses, kNoArrows,
    kShieldBlocks, kSwordKills,   kBombBursts, kChoose,      kTimeStops,   kSand,      kTimeStarts};

}  // namespace sounds

inline const Sound& sound_of_effect(rules::Effect effect) {
    return std::ranges::find(sounds::kGear, effect, &GearSound::effect)->sound;
}

inline const Sound& sound_of_gear(const rules::GearKind& gear) {
    for (const GearSound& listed : sounds::kGear)
        if (listed.shape == gear.shape()) return listed.sound;
    return sound_of_effect(gear.effect);
}

// The sounds of blows, of objects and of the boss.

namespace sounds {

// clang-format off
inline constexpr Sound kSwing     {"fight/swing",   Effects, Mood, "",                          0.3F};
inline constexpr Sound kBlowLands {"fight/hit",     Effects, News, "your blow lands",           0.6F};
inline constexpr Sound kBlowMisses{"fight/miss",    Effects, News, "your blow goes wide",       0.5F};
inline constexpr Sound kDodge     {"fight/dodge",   Effects, News, "a blow whistles past",      0.3F};
inline constexpr Sound kDeathBlow {"fight/kill",    Effects, Mood, "",                          0.8F};
inline constexpr Sound kWandBolt  {"fight/bolt",    Effects, News, "the wand cracks",           0.9F};

inline constexpr Sound kPocket    {"object/take",   Effects, News, "something is pocketed",     0.3F};
inline constexpr Sound kCoins     {"object/coins",  Effects, News, "coins chink",               0.5F};
inline constexpr Sound kBuckle    {"object/wear",   Effects, News, "a buckle is drawn tight",   0.3F};
inline constexpr Sound kUnbuckle  {"object/wear",   Effects, News, "a buckle is undone",        0.3F};
inline constexpr Sound kDrop   {"object/drop",   Effects, News, "it drops at your feet",     0.6F};
inline constexpr Sound kSmash     {"object/smash",  Effects, News, "something is smashed",      0.9F};
inline constexpr Sound kChew      {"object/eat",    Effects, News, "dry chewing",               0.1F};
inline constexpr Sound kRecite    {"object/read",   Effects, News, "vellum, and whispered words", 0.5F};
inline constexpr Sound kRefusal     {"object/refuse", Effects, News, "you think better of it",    0.2F};
inline constexpr Sound kSnatch    {"object/snatch", Effects, News, "something is dragged away", 0.7F};

inline constexpr Sound kToll      {"boss/toll",     Effects, News, "a great bell tolls",        0.8F, 8.0F};
inline constexpr Sound kRage      {"boss/rage",     Effects, News, "a roar of many throats",    0.9F};
// clang-format on

inline constexpr std::array kCombatSounds{kSwing,  kBlowLands, kBlowMisses, kDodge, kDeathBlow, kWandBolt,
                                          kPocket, kCoins,     kBuckle,     kDrop,  kSmash,     kChew,
                                          kRecite, kRefusal,   kSnatch,     kToll,  kRage};

}  // namespace sounds

// The sounds of a plant's machinery, and of the work and the fighting that are done among it.

namespace sounds {

// clang-format off
inline constexpr Sound kPlateStep      {"player/step_plate", Effects,  Mood,  "",                              0.9F};
inline constexpr Sound kTeeter         {"move/teeter",       Effects,  News,  "grit falls over an edge",       0.7F};
inline constexpr Sound kBalk           {"move/teeter",       Effects,  News,  "you pull up short of the leap", 0.7F};
inline constexpr Sound kHeave          {"move/heave",        Effects,  Mood,  "",                              0.4F};
inline constexpr Sound kLanding        {"move/land",         Effects,  Mood,  "",                              0.8F};
inline constexpr Sound kHardLanding    {"move/land",         Effects,  News,  "you land loudly",               1.2F};
inline constexpr Sound kSprint         {"move/sprint",       Effects,  Trace, "your boots pound loudly",       0.4F};

inline constexpr Sound kSpannerSwings  {"spanner/swing",     Effects,  Mood,  "",                              0.3F};
inline constexpr Sound kSpannerLands   {"spanner/hit",       Effects,  News,  "the spanner lands",             0.7F};
inline constexpr Sound kCast           {"throw/cast",        Effects,  Mood,  "",                              0.3F};
inline constexpr Sound kRivetsScatter  {"throw/rivets",      Effects,  News,  "rivets skitter away",           0.9F};
inline constexpr Sound kMissileHits    {"bow/flesh",         Effects,  News,  "your throw goes home",          0.6F};
inline constexpr Sound kFlareLights    {"flare/light",       Effects,  News,  "a flare catches",               0.6F};
inline constexpr Sound kFlareBurns     {"flare/burn",        Ambience, Trace, "a flare hisses",                0.4F, kLooping};
inline constexpr Sound kFlareDies      {"flare/die",         Effects,  News,  "a flare gutters out",           0.6F};
inline constexpr Sound kShove          {"fight/shove",       Effects,  Trace, "something staggers",            0.6F};
inline constexpr Sound kFall           {"fight/fall",        Effects,  News,  "it falls a long way",           1.0F};
inline constexpr Sound kRivetShot      {"fight/shot",        Effects,  News,  "a rivet gun fires",             0.9F};
inline constexpr Sound kRivetWounds    {"bow/flesh",         Effects,  News,  "a rivet goes into you",         0.3F};
inline constexpr Sound kRicochet       {"fight/ricochet",    Effects,  News,  "a rivet whines past",           0.8F};
inline constexpr Sound kDrain          {"light/drain",       Effects,  News,  "your battery is drained",       0.4F};

inline constexpr Sound kCraft          {"salvage/craft",     Effects,  News,  "parts are twisted together",    0.4F};
inline constexpr Sound kEmptyPockets   {"salvage/lack",      Effects,  News,  "you pat your pockets in vain",  0.2F};
inline constexpr Sound kSeamBreaks     {"salvage/seam",      Effects,  News,  "the heap crashes apart",        1.0F};
inline constexpr Sound kSalvageDrops   {"salvage/drop",      Effects,  News,  "salvage clatters down",         0.8F};

inline constexpr Sound kBulkheadOpens  {"door/bulkhead",     Effects,  News,  "a bulkhead groans open",        1.0F};
inline constexpr Sound kShutterRises   {"door/shutter",      Effects,  News,  "a shutter rattles up",          0.9F};
inline constexpr Sound kShutterHolds   {"gate/rattle",       Effects,  News,  "a dead shutter rattles",        0.9F};
inline constexpr Sound kFuseIn         {"switch/in",         Effects,  News,  "a fuse snaps in, and sparks",   0.7F};
inline constexpr Sound kFuseOut        {"switch/out",        Effects,  News,  "a fuse is pulled",              0.7F};
inline constexpr Sound kNoFuse         {"switch/empty",      Effects,  News,  "a lever clacks, with no fuse",  0.7F};
inline constexpr Sound kLampsStrike    {"lamps/strike",      Effects,  News,  "lamps stutter alight",          1.1F};
inline constexpr Sound kLampsDie       {"lamps/die",         Effects,  News,  "the lamps die",                 1.1F};
inline constexpr Sound kLampsHum       {"lamps/hum",         Ambience, Mood,  "",                              0.3F, kLooping};
inline constexpr Sound kGeneratorStarts{"generator/start",   Effects,  News,  "a generator coughs, and catches", 0.9F};
inline constexpr Sound kGeneratorRuns  {"generator/run",     Ambience, Trace, "a generator throbs",            0.5F, kLooping};
inline constexpr Sound kBeltRuns       {"belt/run",          Ambience, Trace, "a belt rattles",                0.5F, kLooping};
inline constexpr Sound kBeltCarries    {"belt/jerk",         Effects,  Trace, "the belt carries you",          0.4F};
inline constexpr Sound kLiftStalls     {"lift/stall",        Effects,  News,  "the lift strains, and stalls",  0.9F};
inline constexpr Sound kLiftWakes      {"lift/wake",         Effects,  News,  "the lift's winder starts",      1.0F};
inline constexpr Sound kLiftWaits      {"lift/wait",         Ambience, Trace, "the lift's bell rings",         0.8F, kLooping};
inline constexpr Sound kLiftRide       {"piece/lift",        Effects,  News,  "the cage rattles upward",       0.0F, 9.0F};
inline constexpr Sound kChasmBreathes  {"cave/chasm",        Ambience, Trace, "air rises from a pit",          0.4F, kLooping};
// clang-format on

inline constexpr std::array kPlantSounds{
    kPlateStep,     kTeeter,       kBalk,        kHeave,         kLanding,       kHardLanding,  kSprint,
    kSpannerSwings, kSpannerLands, kCast,        kRivetsScatter, kMissileHits,   kFlareLights,  kFlareBurns,
    kFlareDies,     kShove,        kFall,        kRivetShot,     kRivetWounds,   kRicochet,     kDrain,
    kCraft,         kEmptyPockets, kSeamBreaks,  kSalvageDrops,  kBulkheadOpens, kShutterRises, kShutterHolds,
    kFuseIn,        kFuseOut,      kNoFuse,      kLampsStrike,   kLampsDie,      kLampsHum,     kGeneratorStarts,
    kGeneratorRuns, kBeltRuns,     kBeltCarries, kLiftStalls,    kLiftWakes,     kLiftWaits,    kLiftRide,
    kChasmBreathes};

}  // namespace sounds

}  // namespace shadowlight::audio
