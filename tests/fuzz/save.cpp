#include <cstdint>

#include "files/file_io.hpp"
#include "files/save_file.hpp"
#include "fuzz/short_game.hpp"
#include "fuzz/value_mutator.hpp"
#include "rules/hash.hpp"

namespace shadowlight {
namespace {

void try_save(std::string_view bytes) {
    files::Snapshot snapshot;
    try {
        snapshot = files::parse_save(bytes, "fuzz.save");
    } catch (const files::FileError&) {
        return;
    }
    if (rules::hash_of(files::parse_save(files::format_save(snapshot), "again.save").world) !=
        rules::hash_of(snapshot.world))
        std::abort();
    play_short_game(snapshot.world);
}

}  // namespace

}  // namespace shadowlight

// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    const std::string_view bytes(reinterpret_cast<const char*>(data), size);
    // Hardly a mutation would get past the checksum, so all after the first line is sealed afresh.
    const std::string resealed = shadowlight::files::with_save_header(bytes.substr(bytes.find('\n') + 1));
    shadowlight::try_save(resealed);
    if (resealed != bytes) shadowlight::try_save(bytes);
    return 0;
}
