#include "app/game_keeper.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "app/calendar.hpp"
#include "app/new_game.hpp"
#include "app/paths.hpp"
#include "files/file_error.hpp"

namespace shadowlight {

GameKeeper::GameKeeper(Venue& venue, KeepOptions asked)
    : venue_(venue), asked_(std::move(asked)), autosave_(player_data_folder()) {}

void GameKeeper::take_charge(const Run& run) {
    if (!run.is_loaded()) return autosave_.begin(run.world());
    Snapshot adopted = autosave_.adopt(run.snapshot());
    if (adopted.ranked != run.is_ranked()) venue_.load(Run(std::move(adopted)));
}

Snapshot GameKeeper::snapshot() const {
    Snapshot game = venue_.snapshot();
    game.id = autosave_.game_id();
    return game;
}

void GameKeeper::follow() {
    if (autosave_.is_due(venue_.world())) autosave_.save(snapshot());
}

void GameKeeper::put_away() {
    if (autosave_.has_game()) autosave_.save(last_played_.emplace(snapshot()));
    autosave_.let_go();
}

void GameKeeper::abandon() {
    if (autosave_.has_game()) autosave_.save(last_played_.emplace(snapshot()));
    try {
        autosave_.discard();
    } catch (const FileError& error) {
        notices_.emplace_back(error.what());
    }
}

void GameKeeper::change_game(Run run) {
    put_away();
    venue_.load(std::move(run));
    autosave_.begin(venue_.world());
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
    SaveOffer offer{.can_continue = found.game.has_value(), .count = found.count};
    if (found.game) {
        offer.summary = fmt::format("{}: {}.", lobby.title_of(found.game->mode), found.game->summary);
        offer.is_backup = found.game->state == SaveState::BackedUp;
    }
    if (offer.is_backup || !found.troubles.empty()) offer.problem = "Your latest save is damaged. It has been kept.";
    if (found.has_newer_version) offer.problem = "Your latest save needs a newer Shadowlight. It has been left alone.";
    return offer;
}

std::vector<ListedGame> GameKeeper::list(const Lobby& lobby) {
    listed_ = autosave_.list();
    std::vector<ListedGame> games;
    for (const UnfinishedGame& game : listed_) {
        const bool is_in_play = game.state == SaveState::InPlay;
        games.push_back({.id = game.slot,
                         .title = game.mode.empty() ? "Unreadable save" : lobby.title_of(game.mode),
                         .summary = game.summary,
                         .when = local_time("%Y-%m-%d %H:%M", game.saved_at),
                         .problem = is_in_play ? "It is being played in another window." : game.trouble,
                         .can_go_on = game.can_go_on(),
                         .can_delete = !is_in_play && game.state != SaveState::Newer});
    }
    return games;
}

bool GameKeeper::resume(const std::string& id) {
    const auto listed = std::ranges::find(listed_, id, &UnfinishedGame::slot);
    const std::optional<UnfinishedGame> game = listed != listed_.end() ? std::optional(*listed) : offered_;
    if (!game) return false;
    if (autosave_.has_game()) autosave_.save(snapshot());
    try {
        venue_.load(Run(autosave_.resume(*game)));
    } catch (const FileError& error) {
        autosave_.let_go();  // or the cave behind the title would be saved in the game's place
        notices_.emplace_back(error.what());
        return false;
    }
    return true;
}

void GameKeeper::remove(const std::string& id, Lobby& lobby) {
    try {
        autosave_.remove(id);
    } catch (const FileError& error) {
        notices_.emplace_back(error.what());
    }
    lobby.save = offer(lobby);
    std::erase_if(lobby.unfinished, [&](const ListedGame& game) { return game.id == id && !autosave_.has_save(id); });
}

bool GameKeeper::may_quit() {
    if (!autosave_.has_game() || venue_.world().over) return true;
    autosave_.save(snapshot());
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
