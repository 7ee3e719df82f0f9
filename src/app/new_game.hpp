// From the options that name a game to its world. A bad option throws UsageError, and a bad file FileError.
#pragma once

#include "app/options.hpp"
#include "files/map_file.hpp"
#include "run/run.hpp"

namespace shadowlight {

Mode chosen_mode(const GameOptions& options);

// With no seed in the options, each call gives another game.
World new_game(const GameOptions& options);

// `options`, or the first mode that can be played if theirs cannot. For the cave behind the title.
GameOptions playable_stand_in(GameOptions options);

// As `new_game`, with the recording so far of a game that is loaded. Only `new_run` will load one that is over.
Run new_unfinished_run(const GameOptions& options);
Run new_run(const GameOptions& options);

// False for a game that has been given a head start, a map or rooms of its own, or any of RLG327's options.
bool may_enter_scores(const GameOptions& options);

// `new_unfinished_run` for a person to play, which may enter the scores.
Run new_players_run(const GameOptions& options);

// Obeys --save and --record.
void keep_as_asked(const Snapshot& snapshot, const KeepOptions& options);

// The level that such a game would begin on, with all its rooms filled; a --map as it is in its file.
MapFile chosen_map(const GameOptions& options);
// The same, with the creatures and objects that the mode stocks it with.
MapFile whole_map(const GameOptions& options);

// Plays --keys until they or the game end, and calls `after_each`, if given, with each one's events.
void play_keys(Run& run, std::string_view keys, const std::function<void(const Events&)>& after_each = {});

// Throws UsageError if `play_keys` would.
void check_keys(std::string_view keys);

}  // namespace shadowlight
