#pragma once

#include "app/options.hpp"
#include "app/theatre.hpp"
#include "run/autosave.hpp"

namespace shadowlight {

// Sees to it that no game which the player plays in the theatre is lost. It leaves alone those that are only watched.
class GameKeeper {
public:
    // The theatre must outlive it.
    GameKeeper(Theatre& theatre, KeepOptions asked);

    // The theatre's game has just been begun, by the player.
    void take_charge();
    // To be called after each of their commands.
    void follow();
    // Saves the game and lets go of it, as on going back to the title.
    void put_away();
    // Lets go of the game, and keeps only its replay.
    void abandon();
    // Puts the game away, and loads a new one of the player's in its place.
    void change_game(Run run);

    // What the title can offer to continue. Whatever stands in the way becomes a notice.
    SaveSurvey survey();
    // Loads that game into the theatre and takes charge of it. If it cannot, returns false with a notice.
    bool resume();

    // Saves. The first time that this fails, it returns false with a notice, so that the player can make room.
    bool may_quit();
    // Saves, and obeys --save and --record. Throws if the game may have been lost.
    void close();

    std::vector<std::string> take_notices();

private:
    Snapshot snapshot() const;

    Theatre& theatre_;
    KeepOptions asked_;
    Autosave autosave_;
    std::optional<Snapshot> last_played_;  // once it has left the theatre
    std::optional<UnfinishedGame> offered_;
    std::vector<std::string> troubles_told_;
    std::vector<std::string> notices_;
    bool has_warned_of_quitting_ = false;
};

}  // namespace shadowlight
