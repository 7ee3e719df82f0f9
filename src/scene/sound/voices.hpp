// The voices that a kind of creature may have. Each is a folder of assets/sounds.
#pragma once

#include <algorithm>

#include "scene/sound/sounds.hpp"

namespace shadowlight {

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

}  // namespace shadowlight
