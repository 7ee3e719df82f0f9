// A game saved as an RLG327 dungeon. That holds only the floor, so the full game is saved beside it.
#pragma once

#include "files/map_file.hpp"
#include "files/save_file.hpp"

namespace shadowlight::files {

// Whether its name ends in .rlg327.
bool is_rlg327_path(const std::filesystem::path& path);

std::filesystem::path full_save_beside(const std::filesystem::path& dungeon);

struct SavedFloor {
    MapFile map;
    std::optional<Snapshot> game;  // if the save beside it is of this very floor, and its game is not over
    std::string message;           // for the player: which of the two is played, and why
};

// Throws FileError if the dungeon is bad, or the save beside it is from a newer version.
SavedFloor read_floor_save(const std::filesystem::path& dungeon);

// Writes the full game, and then the floor that the player is on. What each file held becomes its backup, and a full
// save of some other floor is kept under another name. Returns what to tell the player. Throws FileError.
std::string write_floor_save(const std::filesystem::path& dungeon, const Snapshot& snapshot);

}  // namespace shadowlight::files
