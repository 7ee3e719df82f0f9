#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "rules/scores.hpp"
#include "rules/story.hpp"
#include "settings/settings.hpp"
#include "ui/contents.hpp"
#include "ui/inspection.hpp"
#include "ui/request.hpp"

namespace shadowlight {

struct DifficultyOffer {
    std::string name;
    std::string note;
    Mode rules;
};

struct ModeOffer {
    std::string name;
    std::string title;
    std::string note;
    std::vector<DifficultyOffer> difficulties;  // never empty
    int place = kLastInMenu;
};

// On Normal, or else at its first difficulty.
NewGame usual_game(const ModeOffer& mode);

// A map that the player has made.
struct MapOffer {
    std::filesystem::path file;
    std::string title;
    std::vector<std::string> modes;  // that it can be played in; never empty
};

// A creature that the player can see.
struct Sighting {
    int kind = 0;
    std::string whereabouts;
    Inspection inspection;
};

// The game that is being played, or was last.
struct GameInHand {
    Story story;
    Mode mode;
    Contents contents;
    Player player;
    int level_number = 1;
    std::vector<Object> underfoot;    // from the top down
    std::vector<Sighting> sightings;  // nearest first, in a mode that fights
    bool is_beset = false;            // the next turn may do harm, and so is to be watched

    void follow(const World& world);
};

// The latest unfinished game that is on the disk.
struct SaveOffer {
    bool can_continue = false;
    std::string summary;  // of the game that would be continued
    std::string problem;  // if the latest save is damaged or too new
    bool is_backup = false;
    std::size_t count = 0;  // of all the saves
};

// One of all the unfinished games.
struct ListedGame {
    std::string id;
    std::string title;    // of its mode
    std::string summary;  // "normal, level 2, turn 310"
    std::string when;     // it was last saved
    std::string problem;
    bool can_go_on = true;
    bool can_delete = true;
};

// What the pages of the menus know, and share.
struct Lobby {
    Settings& settings;
    std::vector<ModeOffer> modes;  // never empty
    NewGame next{.mode = "escape", .difficulty = "normal"};
    SaveOffer save;
    std::vector<ListedGame> unfinished;  // read only once their page asks
    bool has_unsaved_drawing = false;
    bool is_watching = false;  // a bot or a replay, which is not saved
    bool is_trial = false;     // of what is in the editor, which is not saved either
    std::vector<MapOffer> own_maps;
    int own_room_count = 0;
    bool wants_own_rooms = true;
    GameInHand game;
    ScoreBook scores;
    std::optional<ScoreEntry> result;  // of the game that has just ended, if it may enter the scores
    std::function<bool(char32_t)> can_draw;
    std::vector<std::string> sound_devices;
    bool has_window = true;  // without one, few settings mean anything

    // The first stands in for a mode or a difficulty that is not listed.
    const ModeOffer& offer_of(const std::string& mode) const;
    const DifficultyOffer& offer_of(const NewGame& chosen) const;
    std::string title_of(const std::string& mode) const;
};

}  // namespace shadowlight
