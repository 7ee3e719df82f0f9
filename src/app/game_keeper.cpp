#include "app/game_keeper.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "app/new_game.hpp"
#include "app/paths.hpp"
#include "files/file_error.hpp"

namespace shadowlight {

GameKeeper::GameKeeper(Venue& venue, KeepOptions asked)
    : venue_(venue), asked_(std::move(asked)), autosave_(player_data_folder()) {}

void GameKeeper::take_charge() { autosave_.begin(venue_.world()); }

void GameKeeper::follow() {
    if (autosave_.is_due(venue_.world())) autosave_.save(venue_.snapshot());
}

void GameKeeper::put_away() {
    if (autosave_.has_game()) autosave_.save(last_played_.emplace(venue_.snapshot()));
    autosave_.let_go();
}

void GameKeeper::abandon() {
    if (autosave_.has_game()) autosave_.save(last_played_.emplace(venue_.snapshot()));
    try {
        autosave_.discard();
    } catch (const FileError& error) {
        notices_.emplace_back(error.what());
    }
}

void GameKeeper::change_game(Run run) {
    put_away();
    venue_.load(std::move(run));
    take_charge();
}

SaveSurvey GameKeeper::survey() {
    SaveSurvey survey = autosave_.survey();
    offered_ = survey.game;
    for (const std::string& trouble : survey.troubles) {
        if (std::ranges::count(troubles_told_, trouble) > 0) continue;
        troubles_told_.push_back(trouble);
        notices_.push_back(trouble);
    }
    return survey;
}

SaveOffer GameKeeper::offer(const Lobby& lobby) {
    const SaveSurvey found = survey();
    SaveOffer offer{.can_continue = found.game.has_value()};
    if (found.game) {
        offer.summary = fmt::format("{}: {}.", lobby.title_of(found.game->mode), found.game->summary);
        offer.is_backup = found.game->is_backup;
    }
    if (offer.is_backup || !found.troubles.empty()) offer.problem = "Your latest save is damaged. It has been kept.";
    if (found.has_newer_version) offer.problem = "Your latest save needs a newer Shadowlight. It has been left alone.";
    return offer;
}

bool GameKeeper::resume() {
    if (!offered_) return false;
    if (autosave_.has_game()) autosave_.save(venue_.snapshot());
    try {
        venue_.load(Run(autosave_.resume(*offered_)));
    } catch (const FileError& error) {
        notices_.emplace_back(error.what());
        return false;
    }
    return true;
}

bool GameKeeper::may_quit() {
    if (!autosave_.has_game() || venue_.world().over) return true;
    autosave_.save(venue_.snapshot());
    has_warned_of_quitting_ = autosave_.wait() && !has_warned_of_quitting_;
    if (!has_warned_of_quitting_) return true;
    notices_.emplace_back("This game is not saved. Make room on the disk, or choose that again to leave without it.");
    return false;
}

void GameKeeper::close() {
    put_away();
    const std::optional<std::string> failure = autosave_.wait();
    if (last_played_) keep_as_asked(*last_played_, asked_);  // the title's cave is no game of the player's
    if (failure) throw FileError("the game could not be saved. " + *failure);
}

std::vector<std::string> GameKeeper::take_notices() {
    std::vector<std::string> notices = autosave_.take_notices();
    notices.insert(notices.end(), notices_.begin(), notices_.end());
    notices_.clear();
    return notices;
}

}  // namespace shadowlight
