#pragma once

#include <span>
#include <string_view>

#include "settings/settings.hpp"

namespace shadowlight {

// One setting, described so that a file or a menu can handle it without knowing which it is. Every value passes as a
// number: a switch is 0 or 1, and a choice is the index of its name.
struct Setting {
    enum class Kind : std::uint8_t { Switch, Whole, Real, Choice };

    std::string_view section;
    std::string_view name;
    std::string_view meaning;
    Kind kind = Kind::Switch;
    double least = 0.0;
    double most = 1.0;
    std::span<const std::string_view> choices;
    double (*get)(const Settings&) = nullptr;
    void (*set)(Settings&, double) = nullptr;
};

// A section's settings are together.
std::span<const Setting> setting_table();

// Null if there is none.
const Setting* find_setting(std::string_view section, std::string_view name);

}  // namespace shadowlight
