#include "ui/icons.hpp"

#include "files/file_io.hpp"
#include "files/names.hpp"
#include "platform/paths.hpp"
#include "scene/models/shape_names.hpp"

namespace shadowlight::ui {
namespace {

using IconsByName = std::map<std::string, Icon, std::less<>>;

// Reads `folder`/NAME/`file` for each NAME that has one.
void read_icon_of_each(const std::filesystem::path& folder, const char* file, IconsByName& icons) {
    std::error_code missing;
    for (const std::filesystem::directory_entry& entry : std::filesystem::directory_iterator(folder, missing))
        if (std::filesystem::exists(entry.path() / file, missing))
            icons.insert_or_assign(entry.path().filename().string(), Icon(entry.path() / file));
}

const Icon* find_icon(const IconsByName& icons, std::string_view name) {
    const auto found = icons.find(name);
    return found == icons.end() ? nullptr : &found->second;
}

// An icon that goes with a model is given up with it: a hound in a widow's shape is a widow on the map too.
template <typename Kind>
std::string_view icon_name_of(const Kind& kind, files::NameList models) {
    return std::ranges::count(models, kind.name) > 0 ? kind.shape() : std::string_view(kind.name);
}

}  // namespace

IconLibrary::IconLibrary(const std::vector<std::filesystem::path>& data_folders) {
    for (const std::filesystem::path& data : data_folders) {
        for (const std::filesystem::path& file : files::list_files(data / "assets/icons", ".svg"))
            named_.insert_or_assign(file.stem().string(), Icon(file));
        read_icon_of_each(data / "assets/creatures", "icon.svg", creatures_);
        read_icon_of_each(data / "assets/creatures", "asleep.svg", sleeping_creatures_);
        read_icon_of_each(data / "assets/items", "icon.svg", items_);
    }
}

const Icon& IconLibrary::named(std::string_view name) const {
    if (const Icon* found = find_icon(named_, name)) return *found;
    throw files::FileError("assets/icons/" + std::string(name) + ".svg", "it is missing. Install the game again.");
}

const Icon* IconLibrary::find(std::string_view name) const {
    const Icon* found = find_icon(named_, name);
    return found != nullptr ? found : find_icon(items_, name);
}

const Icon& IconLibrary::of_creature(std::string_view name, std::string_view shape, bool is_asleep) const {
    for (const std::string_view folder : {name, shape}) {
        if (const Icon* found = is_asleep ? find_icon(sleeping_creatures_, folder) : nullptr) return *found;
        if (const Icon* found = find_icon(creatures_, folder)) return *found;
    }
    return named("creature");
}

const Icon& IconLibrary::of_item(std::string_view name, std::string_view shape, std::string_view otherwise) const {
    for (const std::string_view folder : {name, shape})
        if (const Icon* found = find_icon(items_, folder)) return *found;
    return named(otherwise);
}

const IconLibrary& icon_library() {
    static const IconLibrary library(platform::data_folders());
    return library;
}

const Icon& icon(std::string_view name) { return icon_library().named(name); }

const Icon& creature_icon(const rules::CreatureKind& kind, bool is_asleep) {
    return icon_library().of_creature(icon_name_of(kind, scene::kCreatureShapes), kind.shape(), is_asleep);
}

const Icon& item_icon(std::string_view name) { return icon_library().of_item(name, name, "pile"); }

const Icon& gear_icon(const rules::GearKind& gear) {
    const std::string usual = "effect_" + std::string(files::name_in(files::kEffectNames, gear.effect));
    return icon_library().of_item(icon_name_of(gear, scene::kItemShapes), gear.shape(), usual);
}

const Icon& relic_icon(levels::Relic relic) { return item_icon(files::name_in(files::kRelicNames, relic)); }

const Icon& object_icon(rules::ObjectType type) {
    return icon("object_" + std::string(files::name_in(files::kObjectTypeNames, type)));
}

const Icon& flashlight_icon(rules::Light light) {
    return icon("flashlight_" + std::string(files::name_in(files::kLightNames, light)));
}

void draw_eye(const Pen& pen, float fear) {
    const float lid = glm::mix(0.5F, 0.8F, fear);
    for (const float side : {-1.0F, 1.0F})
        pen.curve({{-1.0F, 0.0F}, {-0.4F, side * lid}, {0.4F, side * lid}, {1.0F, 0.0F}});
    pen.fine().ring({}, 0.38F);
    pen.dot({}, glm::mix(0.24F, 0.09F, fear));
}

}  // namespace shadowlight::ui
