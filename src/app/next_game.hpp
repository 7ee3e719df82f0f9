// How the command line's options carry over to the games that the menus begin.
#pragma once

#include "app/calendar.hpp"
#include "app/options.hpp"
#include "ui/request.hpp"

namespace shadowlight {

// A seed, a level and --set are for the first game only.
inline GameOptions for_later_games(const GameOptions& first) {
    return {.mode = first.mode,
            .map = first.map,
            .monsters = first.monsters,
            .objects = first.objects,
            .creature_count = first.creature_count,
            .saved_dungeon = first.saved_dungeon,
            .rooms = first.rooms};
}

// `carried_over` holds only for its own mode, and not for today's seed.
inline GameOptions options_for(const NewGame& game, const GameOptions& standing) {
    GameOptions options = game.is_todays || game.mode != standing.mode ? GameOptions{} : standing;
    options.mode = game.mode;
    options.difficulty = game.difficulty;
    options.seed = game.is_todays ? todays_seed() : game.seed;
    if (!game.map.empty()) options.map = game.map;
    return options;
}

}  // namespace shadowlight
