#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "settings/settings.hpp"

namespace shadowlight::settings {

// One setting, described so that a file or a menu can handle it without knowing which it is. Every value but a device's
// name passes as a number: a switch is 0 or 1, and a choice is the index of its name.
struct Setting {
    enum class Kind : std::uint8_t { Toggle, Integer, Real, Choice, SoundDevice };

    // The values of a number, and how a menu offers them.
    struct Range {
        double least = 0.0;
        double most = 1.0;
        double step = 1.0;
        std::string_view unit = "percent";  // of 1, if it is this
        std::span<const double> stops{};    // in place of even notches, over a wide range
    };

    std::string_view section;
    std::string_view name;
    Kind kind = Kind::Toggle;
    Range range;
    std::span<const std::string_view> choices;
    bool is_listed = true;  // on its section's page of the menus
    double (*get)(const Settings&) = nullptr;
    void (*set)(Settings&, double) = nullptr;

    // The keys of its words.
    std::string label_key() const { return "setting." + std::string(name); }
    std::string description_key() const { return label_key() + ".description"; }
};

// A section's settings are together.
std::span<const Setting> setting_table();

// Null if there is none.
const Setting* find_setting(std::string_view section, std::string_view name);

// The values that a menu offers, in order. Not for a device.
std::vector<double> stops_of(const Setting& setting);

}  // namespace shadowlight::settings
