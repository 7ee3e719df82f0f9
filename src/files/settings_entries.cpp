#include "files/settings_entries.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cmath>
#include <optional>

#include "files/text.hpp"
#include "settings/bindings.hpp"
#include "settings/setting_table.hpp"

namespace shadowlight::files {
namespace {

constexpr std::string_view kDefaultBinding = "default";

std::string toml_string(std::string_view text) {
    std::string spelling = "\"";
    for (const char byte : text) {
        if (byte == '"' || byte == '\\') spelling += '\\';
        const bool is_control_code = (byte >= 0 && byte < ' ') || byte == '\x7F';
        spelling += is_control_code ? fmt::format("\\u{:04X}", static_cast<int>(byte)) : std::string(1, byte);
    }
    return spelling + '"';
}

std::string format_setting(const settings::Setting& setting, const settings::Settings& settings) {
    if (setting.kind == settings::Setting::Kind::SoundDevice) return toml_string(settings.sound.device);
    const double value = setting.get(settings);
    switch (setting.kind) {
        case settings::Setting::Kind::Toggle: return value != 0.0 ? "true" : "false";
        case settings::Setting::Kind::Choice: return toml_string(setting.choices[static_cast<std::size_t>(value)]);
        default: return fmt::format("{:g}", value);
    }
}

std::string allowed_values(const settings::Setting& setting) {
    const settings::Setting::Range& range = setting.range;
    switch (setting.kind) {
        case settings::Setting::Kind::Toggle: return "true or false";
        case settings::Setting::Kind::Choice: return fmt::format("one of \"{}\"", fmt::join(setting.choices, "\", \""));
        case settings::Setting::Kind::Integer:
            return fmt::format("a whole number from {:g} to {:g}", range.least, range.most);
        case settings::Setting::Kind::Real: return fmt::format("a number from {:g} to {:g}", range.least, range.most);
        case settings::Setting::Kind::SoundDevice: break;
    }
    return "a device's name in quotes, or \"\" for the system's choice";
}

std::optional<double> setting_number(const settings::Setting& setting, const toml::node& node) {
    if (setting.kind == settings::Setting::Kind::Choice)
        return std::ranges::find(setting.choices, lower_case(node.value_or(std::string_view()))) -
               setting.choices.begin();
    if (setting.kind == settings::Setting::Kind::Toggle) return node.value_exact<bool>();
    const std::optional<double> value = node.is_number() ? node.value<double>() : std::nullopt;
    const bool is_fraction = value && *value != std::floor(*value);
    return setting.kind == settings::Setting::Kind::Integer && is_fraction ? std::nullopt : value;
}

bool read_setting(const settings::Setting& setting, const toml::node& node, settings::Settings& settings) {
    if (setting.kind == settings::Setting::Kind::SoundDevice) {
        settings.sound.device = node.value_or(settings.sound.device);
        return node.is_string();
    }
    const std::optional<double> value = setting_number(setting, node);
    const bool is_allowed = value && *value >= setting.range.least && *value <= setting.range.most;
    if (is_allowed) setting.set(settings, *value);
    return is_allowed;
}

SettingsEntry setting_entry(const settings::Setting& setting) {
    return {
        .section = setting.section,
        .name = setting.name,
        .meaning_key = setting.description_key(),
        .values = allowed_values(setting),
        .allowed = allowed_values(setting),
        .format = [&setting](const settings::Settings& settings) { return format_setting(setting, settings); },
        .read = [&setting](const toml::node& node,
                           settings::Settings& settings) { return read_setting(setting, node, settings); },
    };
}

std::string format_controls(const std::vector<settings::Control>& controls) {
    std::vector<std::string> names;
    names.reserve(controls.size());
    for (const settings::Control control : controls) names.push_back(toml_string(settings::standard_name(control)));
    return fmt::format("[{}]", fmt::join(names, ", "));
}

// One name, or a list of them.
std::optional<std::vector<settings::Control>> controls_in(const toml::node& node, settings::InputDevice device) {
    std::vector<settings::Control> controls;
    const auto add = [&](const toml::node& name) {
        const std::optional<settings::Control> control =
            settings::control_named(trim(name.value_or(std::string_view())), device);
        if (control && std::ranges::count(controls, *control) == 0) controls.push_back(*control);
        return control && controls.size() <= settings::kMaxControlsPerAction;
    };
    const toml::array* const list = node.as_array();
    const bool are_all_known = list != nullptr ? std::all_of(list->begin(), list->end(), add) : add(node);
    return are_all_known ? std::optional(controls) : std::nullopt;
}

SettingsEntry binding_entry(const settings::ActionInfo& action_info, settings::InputDevice device) {
    const bool is_pad = device == settings::InputDevice::Gamepad;
    const std::pair key{action_info.action, device};
    return {
        .section = bindings_section(device),
        .name = action_info.name,
        .meaning_key = action_info.label_key(),
        .values = "usually " + format_controls(settings::controls_of({}, action_info.action, device)),
        .allowed = fmt::format("a list of up to {} {}", settings::kMaxControlsPerAction,
                               is_pad ? R"(buttons, named as on an Xbox pad, such as ["A", "LT"])"
                                      : R"(keys, named as on a US keyboard, such as ["W", "Up"])"),
        .format =
            [key](const settings::Settings& settings) {
                const auto rebound = settings.controls.rebound.find(key);
                return rebound != settings.controls.rebound.end() ? format_controls(rebound->second)
                                                                  : toml_string(kDefaultBinding);
            },
        .read =
            [key](const toml::node& node, settings::Settings& settings) {
                if (lower_case(trim(node.value_or(std::string_view()))) == kDefaultBinding) return true;
                const std::optional<std::vector<settings::Control>> controls = controls_in(node, key.second);
                if (controls) settings.controls.rebound[key] = *controls;
                return controls.has_value();
            },
    };
}

}  // namespace

std::span<const SettingsEntry> settings_entries() {
    static const std::vector<SettingsEntry> entries = [] {
        std::vector<SettingsEntry> all;
        for (const settings::Setting& setting : settings::setting_table()) all.push_back(setting_entry(setting));
        for (const settings::InputDevice device : {settings::InputDevice::Keyboard, settings::InputDevice::Gamepad})
            for (const settings::ActionInfo& action_info : settings::action_table())
                all.push_back(binding_entry(action_info, device));
        return all;
    }();
    return entries;
}

std::string section_comment(std::string_view section) {
    if (section != bindings_section(settings::InputDevice::Keyboard) &&
        section != bindings_section(settings::InputDevice::Gamepad))
        return "";
    return fmt::format("# Each is \"{}\", [] for none, or {}.\n\n", kDefaultBinding,
                       std::ranges::find(settings_entries(), section, &SettingsEntry::section)->allowed);
}

}  // namespace shadowlight::files
