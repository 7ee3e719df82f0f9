// The sounds of a plant's machinery, and of the work and the fighting that are done among it.
#pragma once

#include "scene/sound/sounds.hpp"

namespace shadowlight {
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
inline constexpr Sound kFlareBurns     {"flare/burn",        Ambience, Trace, "a flare hisses",                0.4F, kEndless};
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
inline constexpr Sound kLampsHum       {"lamps/hum",         Ambience, Mood,  "",                              0.3F, kEndless};
inline constexpr Sound kGeneratorStarts{"generator/start",   Effects,  News,  "a generator coughs, and catches", 0.9F};
inline constexpr Sound kGeneratorRuns  {"generator/run",     Ambience, Trace, "a generator throbs",            0.5F, kEndless};
inline constexpr Sound kBeltRuns       {"belt/run",          Ambience, Trace, "a belt rattles",                0.5F, kEndless};
inline constexpr Sound kBeltCarries    {"belt/jerk",         Effects,  Trace, "the belt carries you",          0.4F};
inline constexpr Sound kLiftStalls     {"lift/stall",        Effects,  News,  "the lift strains, and stalls",  0.9F};
inline constexpr Sound kLiftWakes      {"lift/wake",         Effects,  News,  "the lift's winder starts",      1.0F};
inline constexpr Sound kLiftWaits      {"lift/wait",         Ambience, Trace, "the lift's bell rings",         0.8F, kEndless};
inline constexpr Sound kLiftRide       {"piece/lift",        Effects,  News,  "the cage rattles upward",       0.0F, 9.0F};
inline constexpr Sound kChasmBreathes  {"cave/chasm",        Ambience, Trace, "air rises from a pit",          0.4F, kEndless};
// clang-format on

inline constexpr std::array kOfPlants{
    kPlateStep,     kTeeter,       kBalk,        kHeave,         kLanding,       kHardLanding,  kSprint,
    kSpannerSwings, kSpannerLands, kCast,        kRivetsScatter, kMissileHits,   kFlareLights,  kFlareBurns,
    kFlareDies,     kShove,        kFall,        kRivetShot,     kRivetWounds,   kRicochet,     kDrain,
    kCraft,         kEmptyPockets, kSeamBreaks,  kSalvageDrops,  kBulkheadOpens, kShutterRises, kShutterHolds,
    kFuseIn,        kFuseOut,      kNoFuse,      kLampsStrike,   kLampsDie,      kLampsHum,     kGeneratorStarts,
    kGeneratorRuns, kBeltRuns,     kBeltCarries, kLiftStalls,    kLiftWakes,     kLiftWaits,    kLiftRide,
    kChasmBreathes};

}  // namespace sounds
}  // namespace shadowlight
