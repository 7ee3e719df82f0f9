#pragma once

#include "app/options.hpp"
#include "app/venue.hpp"
#include "run/autosave.hpp"
#include "ui/menus/lobby.hpp"

namespace shadowlight {

// Saves every game that the player plays in the frontend. It leaves alone those that are only watched.
class GameKeeper {
public:
    // The frontend must outlive it.
    GameKeeper(Venue& venue, KeepOptions asked);

    // The player has just begun or loaded `session`, the frontend's game. Throws FileError if it is being
    // played elsewhere.
    void take_charge(const Run& run);
    // To be called after each of their commands.
    void follow();
    // As on going back to the title.
    void put_away();
    // Detaches from the game, and keeps only its replay.
    void abandon();
    // Saves the game and detaches, then loads a new one of the player's in its place.
    void change_game(Run run);

    // What the title can offer to continue. Whatever stands in the way becomes a notice.
    SaveOffer offer(const Lobby& lobby);
    // All the unfinished games, the latest first.
    std::vector<ListedGame> list(const Lobby& lobby);
    // Loads one of those into the frontend, or with no id the one on offer, and attaches to it. If it cannot, returns
    // false with a notice.
    bool resume(const std::string& id);
    // Deletes one of those, and brings the menu model up to date.
    void remove(const std::string& id, Lobby& lobby);

    // Saves. The first time that this fails, it returns false with a notice, so that the player can make room.
    bool may_quit();
    // Saves, and obeys --save and --record. Throws if the game may have been lost.
    void close();

    std::vector<std::string> take_notices();

private:
    SaveSurvey survey();
    Snapshot snapshot() const;

    Venue& venue_;
    KeepOptions asked_;
    Autosave autosave_;
    std::optional<Snapshot> last_played_;  // once it has left the frontend
    std::optional<UnfinishedGame> offered_;
    std::vector<UnfinishedGame> listed_;
    std::vector<std::string> troubles_told_;
    std::vector<std::string> notices_;
    bool has_warned_of_quitting_ = false;
};

}  // namespace shadowlight
