// The sounds of a chamber's chest, door and traps, and of the gear that is found there.
#pragma once

#include "rules/mode.hpp"
#include "scene/sound/sounds.hpp"

namespace shadowlight {

// What an item sounds like as it is picked up.
struct GearSound {
    std::string_view shape;
    Effect effect;  // one of any other shape sounds like the item that has its effect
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
inline constexpr Sound kSand        {"hourglass/sand",  Effects, Trace, "sand runs, and a clock ticks", 0.2F, kEndless};
inline constexpr Sound kTimeStarts  {"hourglass/end",   Effects, News,  "the glass breaks, and they move"};

inline constexpr auto kGear = std::to_array<GearSound>({
    {"tonic",     Effect::Soothe, {"item/tonic",     Effects, News, "a cork, and a swallow",  0.4F}},
    {"boots",     Effect::Haste,  {"item/boots",     Effects, News, "laces pull tight",       0.5F}},
    {"helmet",    Effect::Armour, {"item/helmet",    Effects, News, "a helmet is buckled on", 0.4F}},
    {"idol",      Effect::Bounty, {"item/idol",      Effects, News, "the idol hums",          0.6F}},
    {"arrows",    Effect::Arrows, {"item/arrows",    Effects, News, "arrows clatter",         0.5F}},
    {"shield",    Effect::Block,  {"item/shield",    Effects, News, "a shield is strapped on", 0.5F}},
    {"sword",     Effect::Slay,   {"item/sword",     Effects, News, "a blade rings",          0.6F}},
    {"bomb",      Effect::Blast,  {"item/bomb",      Effects, News, "powder shifts in iron",  0.4F}},
    {"hourglass", Effect::Freeze, {"item/hourglass", Effects, News, "a glass turns over",     0.4F}},
    {"scrap",     Effect::Part,   {"item/scrap",     Effects, News, "scrap clanks",           0.5F}},
    {"wire",      Effect::Part,   {"item/wire",      Effects, News, "wire twangs",            0.5F}},
    {"cell",      Effect::Part,   {"item/cell",      Effects, News, "a cell knocks",          0.5F}},
    {"fuse",      Effect::Fuse,   {"item/fuse",      Effects, News, "a china fuse chinks",    0.5F}},
    {"battery",   Effect::Spare,  kTakeBattery},
    {"rivets",    Effect::Missile, {"item/rivets",   Effects, News, "rivets jingle",          0.5F}},
    {"flare",     Effect::Flare,  {"item/flare",     Effects, News, "powder shifts in a tube", 0.4F}},
});
// clang-format on

// All but the gear's.
inline constexpr std::array kOfChambers{
    kChestOpens,   kChestRattles, kTakeAmulet, kDoorOpens,   kDoorRattles, kDoorSlams, kDigging,     kTally,
    kSpikesClick,  kSpikesRise,   kSpikesSink, kSpikesWound, kBowShot,     kArrowHits, kArrowMisses, kNoArrows,
    kShieldBlocks, kSwordKills,   kBombBursts, kChoose,      kTimeStops,   kSand,      kTimeStarts};

}  // namespace sounds

inline const Sound& sound_of_effect(Effect effect) {
    return std::ranges::find(sounds::kGear, effect, &GearSound::effect)->sound;
}

inline const Sound& sound_of_gear(const GearKind& gear) {
    for (const GearSound& listed : sounds::kGear)
        if (listed.shape == gear.shape()) return listed.sound;
    return sound_of_effect(gear.effect);
}

}  // namespace shadowlight
