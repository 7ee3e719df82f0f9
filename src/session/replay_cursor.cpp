#include "session/replay_cursor.hpp"

#include <fmt/format.h>

#include <utility>

#include "files/file_io.hpp"
#include "files/schema/hash.hpp"
#include "rules/step.hpp"

namespace shadowlight::session {

ReplayCursor::ReplayCursor(files::Replay replay, std::filesystem::path path)
    : replay_(std::move(replay)), path_(std::move(path)), agreed_turn_(start().turn) {}

float ReplayCursor::progress() const {
    return is_at_end() ? 1.0F : static_cast<float>(played_) / static_cast<float>(replay_.moves.size());
}

void ReplayCursor::advance(const rules::World& world) {
    const std::optional<std::uint64_t> recorded = replay_.moves[played_++].hash;
    if (!recorded) return;
    if (*recorded != files::hash_of(world))
        throw files::FileError(
            path_, fmt::format("differs from the recorded game at turn {}, having agreed at turn {}. Unless "
                               "the file has been edited, this is a fault in the game: please report it.",
                               world.turn, agreed_turn_));
    agreed_turn_ = world.turn;
}

ReplayEnd verify_replay(files::Replay replay, const std::filesystem::path& path) {
    ReplayCursor cursor(std::move(replay), path);
    ReplayEnd end{cursor.start()};
    while (!cursor.is_at_end()) {
        end.events = rules::step(end.world, cursor.command());
        cursor.advance(end.world);
    }
    return end;
}

}  // namespace shadowlight::session
