#include "content/modes/mode_file.hpp"
#include "files/file_io.hpp"
#include "files/import/description_file.hpp"
#include "files/map_file.hpp"
#include "files/save_file.hpp"
#include "files/schema/hash.hpp"
#include "files/text.hpp"
#include "fuzz/short_game.hpp"
#include "rules/start.hpp"

namespace shadowlight {
namespace {

void require_harmless(const std::string& text) {
    if (text != files::sanitised_text(text) || text.find('\n') != std::string::npos) std::abort();
}

// Nothing if the file is refused.
template <typename Kind>
std::vector<Kind> kinds_read_by(files::ImportedKinds<Kind> (*parse)(std::string_view, const std::filesystem::path&),
                                std::string_view bytes) {
    try {
        files::ImportedKinds<Kind> described = parse(bytes, "descriptions");
        std::ranges::for_each(described.warnings, require_harmless);
        for (const Kind& kind : described.kinds) require_harmless(kind.name + kind.description);
        return std::move(described.kinds);
    } catch (const files::FileError& error) {
        require_harmless(error.what());
        return {};
    }
}

// Whatever is read must be safe to play with, and come back from a save.
void try_descriptions(std::string_view bytes) {
    const std::vector<rules::CreatureKind> creatures = kinds_read_by(files::parse_monsters, bytes);
    const std::vector<rules::ItemKind> objects = kinds_read_by(files::parse_objects, bytes);
    if (creatures.empty() && objects.empty()) return;
    static const rules::Mode depths = content::read_mode("depths", "gentle");
    rules::Mode mode = depths;
    files::replace_creatures(mode, creatures);
    files::replace_objects(mode, objects);
    const rules::World world = rules::start_world(mode, 1, files::parse_map("@.....\n......", "room").level);
    const rules::World loaded =
        files::parse_save(files::format_save({world, {std::make_shared<rules::World>(world)}}), "save").world;
    if (files::hash_of(loaded) != files::hash_of(world)) std::abort();
    play_short_game(loaded);
}

}  // namespace

}  // namespace shadowlight

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer's name
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    shadowlight::try_descriptions({reinterpret_cast<const char*>(data), size});
    return 0;
}
