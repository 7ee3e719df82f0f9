#pragma once

#include "app/options.hpp"
#include "app/venue.hpp"
#include "run/autosave.hpp"
#include "ui/menus/lobby.hpp"

namespace shadowlight {

// Sees to it that no game which the player plays in the venue is lost. It leaves alone those that are only watched.
class GameKeeper {
public:
    // The venue must outlive it.
    GameKeeper(Venue& venue, KeepOptions asked);

    // The player has just begun `run`, which is the venue's game, or has loaded it. Throws FileError if it is being
    // played elsewhere.
    void take_charge(const Run& run);
    // To be called after each of their commands.
    void follow();
    // Saves the game and lets go of it, as on going back to the title.
    void put_away();
    // Lets go of the game, and keeps only its replay.
    void abandon();
    // Puts the game away, and loads a new one of the player's in its place.
    void change_game(Run run);

    // What the title can offer to continue. Whatever stands in the way becomes a notice.
    SaveOffer offer(const Lobby& lobby);
    // All the unfinished games, the latest first.
    std::vector<ListedGame> list(const Lobby& lobby);
    // Loads one of those into the venue, or with no id the one on offer, and takes charge of it. If it cannot, returns
    // false with a notice.
    bool resume(const std::string& id);
    // Deletes one of those, and brings the lobby up to date.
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
    std::optional<Snapshot> last_played_;  // once it has left the venue
    std::optional<UnfinishedGame> offered_;
    std::vector<UnfinishedGame> listed_;
    std::vector<std::string> troubles_told_;
    std::vector<std::string> notices_;
    bool has_warned_of_quitting_ = false;
};

}  // namespace shadowlight
