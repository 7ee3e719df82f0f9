// The sounds of blows, of objects and of the boss.
#pragma once

#include "scene/sound/sounds.hpp"

namespace shadowlight {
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
inline constexpr Sound kLetFall   {"object/drop",   Effects, News, "it drops at your feet",     0.6F};
inline constexpr Sound kSmash     {"object/smash",  Effects, News, "something is smashed",      0.9F};
inline constexpr Sound kChew      {"object/eat",    Effects, News, "dry chewing",               0.1F};
inline constexpr Sound kRecite    {"object/read",   Effects, News, "vellum, and whispered words", 0.5F};
inline constexpr Sound kDemur     {"object/refuse", Effects, News, "you think better of it",    0.2F};
inline constexpr Sound kSnatch    {"object/snatch", Effects, News, "something is dragged away", 0.7F};

inline constexpr Sound kToll      {"boss/toll",     Effects, News, "a great bell tolls",        0.8F, 8.0F};
inline constexpr Sound kRage      {"boss/rage",     Effects, News, "a roar of many throats",    0.9F};
// clang-format on

inline constexpr std::array kOfFights{kSwing,  kBlowLands, kBlowMisses, kDodge,   kDeathBlow, kWandBolt,
                                      kPocket, kCoins,     kBuckle,     kLetFall, kSmash,     kChew,
                                      kRecite, kDemur,     kSnatch,     kToll,    kRage};

}  // namespace sounds
}  // namespace shadowlight
