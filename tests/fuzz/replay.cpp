#include <cstdint>

#include "files/file_io.hpp"
#include "files/replay_file.hpp"
#include "fuzz/short_game.hpp"
#include "fuzz/value_mutator.hpp"

// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace shadowlight;
    constexpr std::size_t kMovesPlayed = 40;
    files::Replay replay;
    try {
        replay = files::parse_replay({reinterpret_cast<const char*>(data), size}, "fuzz.replay");
    } catch (const files::FileError&) {
        return 0;
    }
    const std::string text = files::format_replay(replay);
    if (files::format_replay(files::parse_replay(text, "again.replay")) != text) std::abort();

    rules::World world = *replay.start;
    replay.moves.resize(std::min(replay.moves.size(), kMovesPlayed));
    for (const files::ReplayMove& move : replay.moves) rules::step(world, move.command);
    play_short_game(world);
    return 0;
}
