#include <cstdint>

#include "files/file_error.hpp"
#include "files/replay_file.hpp"
#include "fuzz/short_game.hpp"
#include "fuzz/value_mutator.hpp"

// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace shadowlight;
    constexpr std::size_t kMovesPlayed = 40;
    Replay replay;
    try {
        replay = parse_replay({reinterpret_cast<const char*>(data), size}, "fuzz.replay");
    } catch (const FileError&) {
        return 0;
    }
    const std::string text = replay_text(replay);
    if (replay_text(parse_replay(text, "again.replay")) != text) std::abort();

    World world = *replay.start;
    replay.moves.resize(std::min(replay.moves.size(), kMovesPlayed));
    for (const ReplayMove& move : replay.moves) step(world, move.command);
    play_short_game(world);
    return 0;
}
