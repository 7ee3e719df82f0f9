// RLG327's monster and object description files, as kinds for a mode that fights. docs/map-format.md describes them.
#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

#include "files/mode_limits.hpp"
#include "rules/mode.hpp"

namespace shadowlight::files {

inline constexpr std::size_t kMostDescriptionFileBytes = std::size_t{16} << 20U;
inline constexpr std::size_t kMostImportedKinds = kMostKinds - 1;  // which leaves room for the mode's boss

template <typename Kind>
struct ImportedKinds {
    std::vector<Kind> kinds;
    int skipped = 0;                    // bad entries
    std::vector<std::string> warnings;  // for each of those, and for stray text: the file, the line and the cause
};

// Both throw FileError for a file of another kind, or with no good entry; `path` is for the messages.
// The creatures have no shape or voice yet.
ImportedKinds<rules::CreatureKind> parse_monsters(std::string_view bytes, const std::filesystem::path& path);
ImportedKinds<rules::ItemKind> parse_objects(std::string_view bytes, const std::filesystem::path& path);

// Puts `kinds` in place of the mode's creatures, but keeps its boss if they have none. The first boss gets the first
// of kCreatureSigns, and the others get the rest in turn, round and round.
void replace_creatures(rules::Mode& mode, std::vector<rules::CreatureKind> kinds);

// In place of all the mode's items but its supplies.
void replace_objects(rules::Mode& mode, const std::vector<rules::ItemKind>& kinds);

// Gives an imported creature the shape and the voice that best fit what it is and does.
void assign_shape_and_voice(rules::CreatureKind& kind);

}  // namespace shadowlight::files
