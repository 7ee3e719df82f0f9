// The options that come from RLG327: its description files, its dungeons as saves, and the folder that it keeps them
// in.
#pragma once

#include "app/cli/options.hpp"
#include "files/import/rlg327_save.hpp"

namespace shadowlight::app {

// The one that these options imply.
inline constexpr std::string_view kRlg327Mode = "depths";

// Both say on standard error what they read and what they skipped. Both throw FileError.
std::vector<rules::CreatureKind> load_monsters(const std::filesystem::path& path);
std::vector<rules::ItemKind> load_objects(const std::filesystem::path& path);

// A bare .rlg327 name that is not in the current folder is in ~/.rlg327. Any other path is as it is typed.
std::filesystem::path resolve_save_path(const std::filesystem::path& typed);

bool loads_a_dungeon(const GameOptions& options);
bool has_rlg327_options(const GameOptions& options);

// Obeys --monsters, --objects and --nummon. Throws UsageError if the mode is not one for them, or for a dungeon.
void apply_rlg327_options(const GameOptions& options, rules::Mode& mode);

// Nothing if it is not there yet, and --save is to make it. Says on standard error which game is played.
std::optional<files::SavedFloor> load_dungeon(const GameOptions& options);

// Says on standard error where the floor and the full game have gone.
void save_dungeon(const std::filesystem::path& path, const files::Snapshot& snapshot);

}  // namespace shadowlight::app
