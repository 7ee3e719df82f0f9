// What a mode's numbers may be, in whichever file they come.
#pragma once

#include "rules/mode.hpp"

namespace shadowlight::files {

// Wide enough for any sane mode, and narrow enough that none can overflow a sum or stall a turn.
inline constexpr Range kAnyAmount{0, 10'000};
inline constexpr Range kSomeAmount{1, 10'000};
inline constexpr Range kAnyReach{0, 64};
inline constexpr Range kAnyCount{0, 1000};
inline constexpr Range kAnySpeed{1, 100};
inline constexpr Range kAnyPath{0, 256};
inline constexpr Range kAnyLevelCount{1, 100};
inline constexpr Range kAnyLevel{1, levels::kMaxLevelNumber};
inline constexpr Range kAnyBeamAngle{1, 360};
inline constexpr Range kAnyTurnMilliseconds{0, 60000};
inline constexpr Range kAnyPercent{0, 100};
inline constexpr Range kAnyBeltTurns{2, 100};  // any quicker, and a belt could not be walked against
inline constexpr std::size_t kMostDrops = 32;  // in a list of what a creature or a fixture may leave
inline constexpr std::size_t kMostIngredients = 32;
inline constexpr std::size_t kLongestKindName = 128;
inline constexpr std::size_t kLongestDescription = 4096;
inline constexpr std::size_t kMostKinds = 1000;         // of creatures; and of items, besides those with signs
inline constexpr std::size_t kMostDeclaredNames = 256;  // in one list of a presentation
inline constexpr Range kAnyRoll{-kMaxRoll, kMaxRoll};

// A mode's name is part of the names of its files.
constexpr bool is_plain_name(std::string_view name) {
    return !name.empty() && name.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789-_") == std::string_view::npos;
}

}  // namespace shadowlight::files
