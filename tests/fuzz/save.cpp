#include <cstdint>

#include "files/file_io.hpp"
#include "files/save_file.hpp"
#include "files/schema/hash.hpp"
#include "fuzz/short_game.hpp"
#include "fuzz/value_mutator.hpp"

namespace shadowlight {
namespace {

void try_save(std::string_view bytes) {
    files::Snapshot snapshot;
    try {
        snapshot = files::parse_save(bytes, "fuzz.save");
    } catch (const files::FileError&) {
        return;
    }
    if (files::hash_of(files::parse_save(files::format_save(snapshot), "again.save").world) !=
        files::hash_of(snapshot.world))
        std::abort();
    play_short_game(snapshot.world);
}

}  // namespace

}  // namespace shadowlight

// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    const std::string_view bytes(reinterpret_cast<const char*>(data), size);
    // Hardly a mutation would get past the checksum, so all after the first line is sealed afresh.
    std::string resealed = shadowlight::files::with_save_header(bytes.substr(bytes.find('\n') + 1));
    // A seed of version 1 stays one, so that its conversion is tried too.
    constexpr std::string_view kVersion1 = "shadowlight save 1";
    if (bytes.starts_with(kVersion1)) resealed.replace(0, kVersion1.size(), kVersion1);
    shadowlight::try_save(resealed);
    if (resealed != bytes) shadowlight::try_save(bytes);
    return 0;
}
