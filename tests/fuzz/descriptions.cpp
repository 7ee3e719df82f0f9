#include "files/description_file.hpp"
#include "files/file_error.hpp"
#include "files/map_file.hpp"
#include "files/mode_file.hpp"
#include "files/save_file.hpp"
#include "files/words.hpp"
#include "fuzz/short_game.hpp"
#include "rules/hash.hpp"
#include "rules/start.hpp"

namespace shadowlight {
namespace {

void require_harmless(const std::string& text) {
    if (text != defused_text(text) || text.find('\n') != std::string::npos) std::abort();
}

// Nothing if the file is refused.
template <typename Kind>
std::vector<Kind> kinds_read_by(Described<Kind> (*parse)(std::string_view, const std::filesystem::path&),
                                std::string_view bytes) {
    try {
        Described<Kind> described = parse(bytes, "descriptions");
        std::ranges::for_each(described.warnings, require_harmless);
        for (const Kind& kind : described.kinds) require_harmless(kind.name + kind.description);
        return std::move(described.kinds);
    } catch (const FileError& error) {
        require_harmless(error.what());
        return {};
    }
}

// Whatever is read must be safe to play with, and come back from a save.
void try_descriptions(std::string_view bytes) {
    const std::vector<CreatureKind> creatures = kinds_read_by(parse_monsters, bytes);
    const std::vector<ObjectKind> objects = kinds_read_by(parse_objects, bytes);
    if (creatures.empty() && objects.empty()) return;
    static const Mode depths = read_mode(SHADOWLIGHT_DATA_DIR "/assets/modes", "depths", "gentle");
    Mode mode = depths;
    replace_creatures(mode, creatures);
    mode.objects = objects;
    const World world = start_world(mode, 1, parse_map("@.....\n......", "room").level);
    const World loaded = parse_save(save_text({world, {std::make_shared<World>(world)}}), "save").world;
    if (hash_of(loaded) != hash_of(world)) std::abort();
    play_short_game(loaded);
}

}  // namespace
}  // namespace shadowlight

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer's name
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    shadowlight::try_descriptions({reinterpret_cast<const char*>(data), size});
    return 0;
}
