// The options that come from RLG327: its description files, its dungeons as saves, and the folder that it keeps them
// in.
#pragma once

#include "app/options.hpp"
#include "files/floor_save.hpp"

namespace shadowlight {

// The one that these options imply.
inline constexpr std::string_view kModeOfDungeons = "depths";

// Both say on standard error what they read and what they skipped. Both throw FileError.
std::vector<CreatureKind> load_monsters(const std::filesystem::path& path);
std::vector<ObjectKind> load_objects(const std::filesystem::path& path);

// A bare .rlg327 name that is not in the current folder is in ~/.rlg327. Any other path is as it is typed.
std::filesystem::path place_of_save(const std::filesystem::path& typed);

bool loads_a_dungeon(const GameOptions& options);
bool has_rlg327_options(const GameOptions& options);

// Obeys --monsters, --objects and --nummon. Throws UsageError if the mode is not one for them, or for a dungeon.
void apply_rlg327_options(const GameOptions& options, Mode& mode);

// Nothing if it is not there yet, and --save is to make it. Says on standard error which game is played.
std::optional<SavedFloor> load_dungeon(const GameOptions& options);

// Says on standard error where the floor and the full game have gone.
void save_dungeon(const std::filesystem::path& path, const Snapshot& snapshot);

}  // namespace shadowlight
