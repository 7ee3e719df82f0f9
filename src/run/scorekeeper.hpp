#pragma once

#include "files/score_file.hpp"

namespace shadowlight {

// Enters finished games in the file of scores. If it cannot be written, they last as long as this does.
class Scorekeeper {
public:
    // `folder` is the player's data folder.
    explicit Scorekeeper(const std::filesystem::path& folder);

    // At once, under the name last given, so that a player who walks away loses nothing.
    void enter(const World& world, std::string date);
    // Gives the latest entry another name, and remembers it.
    void sign(const std::string& name);

    const ScoreBook& book() const { return book_; }
    const std::optional<ScoreEntry>& latest() const { return latest_; }
    std::vector<std::string> take_notices();

private:
    void change(const std::function<void(ScoreBook&)>& alter);

    std::filesystem::path path_;
    ScoreBook book_;
    std::optional<ScoreEntry> latest_;
    std::vector<std::function<void(ScoreBook&)>> unwritten_;
    std::vector<std::string> notices_;
};

}  // namespace shadowlight
