// The lines of settings.toml: one for each setting, and one for each action on each device.
#pragma once

#include <toml++/toml.h>

#include <functional>
#include <span>
#include <string>

#include "settings/settings.hpp"

namespace shadowlight::files {

struct SettingsEntry {
    std::string_view section;
    std::string_view name;
    std::string meaning_key;  // of the words that begin its comment
    std::string values;       // the rest of its comment: what it may be, or usually is
    std::string allowed;      // to follow "must be"
    // Its value, as TOML.
    std::function<std::string(const settings::Settings&)> format;
    // False, with nothing changed, if the value is not allowed.
    std::function<bool(const toml::node&, settings::Settings&)> read;
};

// A section's entries are together.
std::span<const SettingsEntry> settings_entries();

constexpr std::string_view bindings_section(settings::InputDevice device) {
    return device == settings::InputDevice::Gamepad ? "buttons" : "keys";
}

// Lines to stand under a section's heading. May be empty.
std::string section_comment(std::string_view section);

}  // namespace shadowlight::files
