#include "ui/icons.hpp"

#include "content/folder_name.hpp"
#include "files/file_io.hpp"
#include "files/names.hpp"
#include "platform/paths.hpp"
#include "scene/creatures/creature_model.hpp"
#include "scene/item_model.hpp"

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

// Its own, or else that of the type that usually has the effect, or else that of its namesake: a key, say.
const Icon& effect_icon(rules::Effect effect) {
    const std::string name(files::name_in(files::kEffectNames, effect));
    if (const Icon* own = icon_library().find("effect_" + name)) return *own;
    for (std::size_t index = 0; index < files::kItemTypeNames.size(); ++index)
        if (const auto type = static_cast<rules::ItemType>(index); rules::usual_effect_of(type) == effect)
            return type_icon(type);
    return icon(name);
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
    return found != nullptr ? found : find_icon(items_, content::folder_name(name));
}

const Icon& IconLibrary::of_creature(std::string_view name, std::string_view shape, bool is_asleep) const {
    for (const std::string& folder : {content::folder_name(name), content::folder_name(shape)}) {
        if (const Icon* found = is_asleep ? find_icon(sleeping_creatures_, folder) : nullptr) return *found;
        if (const Icon* found = find_icon(creatures_, folder)) return *found;
    }
    return named("creature");
}

const Icon* IconLibrary::of_item(std::string_view name, std::string_view shape) const {
    const Icon* own = find_icon(items_, content::folder_name(name));
    return own != nullptr ? own : find_icon(items_, content::folder_name(shape));
}

const IconLibrary& icon_library() {
    static const IconLibrary library(platform::data_folders());
    return library;
}

const Icon& icon(std::string_view name) {
    const Icon* found = icon_library().find(name);
    return found != nullptr ? *found : icon_library().named(name);
}

const Icon& creature_icon(const rules::CreatureKind& kind, bool is_asleep) {
    return icon_library().of_creature(icon_name_of(kind, scene::creature_shapes()), kind.shape(), is_asleep);
}

const Icon& item_icon(const rules::ItemKind& kind) {
    if (const Icon* own = icon_library().of_item(icon_name_of(kind, scene::item_shapes()), kind.shape())) return *own;
    return kind.is_supply() ? effect_icon(kind.effect) : type_icon(kind.type);
}

const Icon& type_icon(rules::ItemType type) {
    if (type == rules::ItemType::Supply) return icon("pile");
    return icon("type_" + std::string(files::name_in(files::kItemTypeNames, type)));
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
