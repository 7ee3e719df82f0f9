// Which icon stands for what. They are files in assets/, found by name.
#pragma once

#include <map>
#include <string>
#include <string_view>

#include "rules/world.hpp"
#include "ui/draw/icon.hpp"

namespace shadowlight::ui {

// Every icon of the game and of its mods. All of this throws FileError.
class IconLibrary {
public:
    // A later data folder's file takes the place of an earlier one's.
    explicit IconLibrary(const std::vector<std::filesystem::path>& data_folders);

    // assets/icons/NAME.svg
    const Icon& named(std::string_view name) const;
    // That, or else the item's of that name. Null if there is neither.
    const Icon* find(std::string_view name) const;
    // From its folder in assets/creatures, or else its shape's: icon.svg, or asleep.svg if there is one for that.
    const Icon& of_creature(std::string_view name, std::string_view shape, bool is_asleep) const;
    // assets/items/NAME/icon.svg, or else its shape's. Null if there is neither.
    const Icon* of_item(std::string_view name, std::string_view shape) const;

private:
    template <typename Value>
    using ByName = std::map<std::string, Value, std::less<>>;

    ByName<Icon> named_;
    ByName<Icon> creatures_;
    ByName<Icon> sleeping_creatures_;
    ByName<Icon> items_;
};

// It is read at the first call. The functions below look in it.
const IconLibrary& icon_library();

// One of assets/icons, or else an item's.
const Icon& icon(std::string_view name);
const Icon& creature_icon(const rules::CreatureKind& kind, bool is_asleep = false);
// Its own or its shape's, or else that of its type or, for a supply, of its effect.
const Icon& item_icon(const rules::ItemKind& kind);
const Icon& type_icon(rules::ItemType type);
const Icon& flashlight_icon(rules::Light light);

// No file can hold this one: it stares wider, and its pupil shrinks, as `fear` goes from 0 to 1.
void draw_eye(const Pen& pen, float fear);

}  // namespace shadowlight::ui
