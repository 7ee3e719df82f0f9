// Every sound that the game can ask for, but for speech.
// The names are those of the files in assets/sounds.
#pragma once

#include <array>
#include <limits>
#include <string_view>

#include "levels/level.hpp"
#include "scene/sound/sound_frame.hpp"

namespace shadowlight {

// Whether a sound has a caption, and which captions it may displace.
enum class Meaning : std::uint8_t {
    Mood,   // nothing that they could act on: no caption
    Trace,  // something is there; its caption gives way to news
    News,   // something has happened
};

inline constexpr float kEndless = std::numeric_limits<float>::infinity();

struct Sound {
    std::string_view name;
    Bus bus = Bus::Effects;
    Meaning meaning = Meaning::Mood;
    std::string_view caption;
    float echo = 0.0F;     // how much of it rings round the cave
    float seconds = 4.0F;  // no variant lasts longer; kEndless for a loop

    constexpr bool is_loop() const { return seconds == kEndless; }
};

struct ScenerySounds {
    Sound step;
    Sound air;
    Sound drip;
    Sound stirring;  // the cave's rare, far noise
};

namespace sounds {

using enum Bus;
using enum Meaning;

// clang-format off
inline constexpr Sound kBump       {"player/bump",      Effects,  News,  "a dull thud",            0.6F};
inline constexpr Sound kRustle     {"player/rustle",    Effects,  Mood,  "",                       0.2F};
inline constexpr Sound kHurt       {"player/hurt",      Effects,  Mood,  "",                       0.5F};
inline constexpr Sound kPant       {"player/pant",      Effects,  Mood,  "",                       0.15F};
inline constexpr Sound kHeartbeat  {"player/heartbeat", Effects,  Trace, "your heart pounds"};
inline constexpr Sound kWhisper    {"mind/whisper",     Effects,  Trace, "whispering",             0.2F, 6.0F};
inline constexpr Sound kRinging    {"mind/ringing",     Effects,  Mood,  "",                       0.0F, kEndless};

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

inline constexpr Sound kDraught    {"cave/draught",     Ambience, Trace, "a draught leads on",     0.2F, kEndless};

inline constexpr Sound kOpening    {"piece/opening",    Effects,  News,  "you gasp awake",         0.0F, 9.0F};
inline constexpr Sound kClimb      {"piece/climb",      Effects,  News,  "rungs creak",            0.0F, 5.0F};
inline constexpr Sound kStairs     {"piece/stairs",     Effects,  News,  "your steps ring on stone stairs", 0.0F, 5.0F};
inline constexpr Sound kCaught     {"piece/caught",     Effects,  News,  "a hush, and you gasp awake"};
inline constexpr Sound kDeath      {"piece/death",      Effects,  News,  "your heart slows",       0.0F, 11.0F};
inline constexpr Sound kEscape     {"piece/escape",     Effects,  News,  "rain, and birds",        0.0F, 7.0F};
inline constexpr Sound kDaylight   {"piece/daylight",   Ambience, Mood,  "",                       0.0F, kEndless};

inline constexpr Sound kTitleMusic {"music/title",      Music,    Mood,  "",                       0.0F, kEndless};
inline constexpr Sound kDread      {"music/dread",      Music,    Mood,  "",                       0.0F, kEndless};
inline constexpr Sound kLullaby    {"music/lullaby",    Music,    Mood,  "",                       0.0F, kEndless};
inline constexpr Sound kTreadmill  {"music/treadmill",  Music,    Mood,  "",                       0.0F, kEndless};
inline constexpr Sound kShift      {"music/shift",      Music,    Mood,  "",                       0.0F, kEndless};
inline constexpr Sound kUnease     {"music/unease",     Music,    Mood,  "",                       0.0F, kEndless};
inline constexpr Sound kChase      {"music/chase",      Music,    Mood,  "",                       0.0F, kEndless};
inline constexpr Sound kFlight     {"music/flight",     Music,    Mood,  "",                       0.0F, kEndless};
inline constexpr Sound kOffice     {"music/office",     Music,    Mood,  "",                       0.0F, kEndless};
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
inline constexpr Sound kPresence   {"presence",         Creatures, Trace, "ragged breathing",      0.3F, kEndless};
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
inline constexpr Sound kSleep      {"sleep",            Creatures, Trace, "something sleeps",     0.33F, kEndless};
inline constexpr Sound kStir       {"stir",             Creatures, News,  "something stirs",       0.6F};
inline constexpr Sound kWake       {"wake",             Creatures, News,  "something wakes",       0.9F, 5.0F};

// In the order of Scenery.
inline constexpr std::array<ScenerySounds, kSceneryCount> kSceneries{{
    {.step     = {"player/step_wet_rock",  Effects,  Mood, "", 0.8F},
     .air      = {"cave/air_wet_rock",     Ambience, Mood, "", 0.0F, kEndless},
     .drip     = {"cave/drip_pool",        Ambience, Mood, "", 1.3F},
     .stirring = {"cave/groan",            Ambience, Mood, "", 1.0F}},
    {.step     = {"player/step_dripstone", Effects,  Mood, "", 0.8F},
     .air      = {"cave/air_dripstone",    Ambience, Mood, "", 0.0F, kEndless},
     .drip     = {"cave/drip_stone",       Ambience, Mood, "", 1.3F},
     .stirring = {"cave/stones",           Ambience, Mood, "", 1.2F}},
    {.step     = {"player/step_old_mine",  Effects,  Mood, "", 0.8F},
     .air      = {"cave/air_old_mine",     Ambience, Mood, "", 0.0F, kEndless},
     .drip     = {"cave/drip_stone",       Ambience, Mood, "", 0.8F},
     .stirring = {"cave/timber",           Ambience, Mood, "", 1.0F}},
    {.step     = {"player/step_dripstone", Effects,  Mood, "", 0.8F},
     .air      = {"cave/air_old_mine",     Ambience, Mood, "", 0.0F, kEndless},
     .drip     = {"cave/drip_stone",       Ambience, Mood, "", 1.3F},
     .stirring = {"cave/stones",           Ambience, Mood, "", 1.2F}},
    {.step     = {"player/step_concrete",  Effects,  Mood, "", 0.8F},
     .air      = {"cave/air_plant",        Ambience, Mood, "", 0.0F, kEndless},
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

constexpr const ScenerySounds& sounds_of(Scenery scenery) {
    return sounds::kSceneries.at(static_cast<std::size_t>(scenery));
}

}  // namespace shadowlight
