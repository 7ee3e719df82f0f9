#pragma once

#include "files/replay_file.hpp"
#include "rules/event.hpp"

namespace shadowlight::session {

// A place in a replay. It hands out the commands, and holds the game that they make to the recorded hashes.
class ReplayCursor {
public:
    // `path` is for the messages.
    ReplayCursor(files::Replay replay, std::filesystem::path path);

    const rules::World& start() const { return *replay_.start; }
    const std::vector<files::ReplayMove>& moves() const { return replay_.moves; }
    bool is_at_end() const { return played_ == replay_.moves.size(); }
    // From 0 to 1.
    float progress() const;

    // Not at the end.
    const rules::Command& command() const { return replay_.moves[played_].command; }
    // `world` has just obeyed `command()`. Throws FileError if it is not as it was when recorded.
    void advance(const rules::World& world);

private:
    files::Replay replay_;
    std::filesystem::path path_;
    std::size_t played_ = 0;
    int agreed_turn_;
};

struct ReplayEnd {
    rules::World world;
    rules::Events events;  // of the last command
};

// Plays it through. Throws FileError at the first hash that differs.
ReplayEnd verify_replay(files::Replay replay, const std::filesystem::path& path);

}  // namespace shadowlight::session
