#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "ui/draw/utf8.hpp"
#include "ui/menus/pages.hpp"
#include "ui/menus/settings_pages.hpp"

namespace shadowlight {
namespace {

constexpr std::size_t kLongestDeviceLabel = 26;  // in bytes

std::string value_in_words(const Setting& setting, double value) {
    if (setting.kind == Setting::Kind::Choice)
        return capitalised(std::string(setting.choices[static_cast<std::size_t>(value)]));
    if (setting.range.unit == "%") return fmt::format("{:.0f}%", 100.0 * value);
    return fmt::format("{:.4g}{}", value, setting.range.unit);
}

std::string device_label(const std::string& name) {
    if (name.empty()) return "The system's choice";
    if (name.size() <= kLongestDeviceLabel) return name;
    std::size_t length = kLongestDeviceLabel;
    while (length > 0 && (static_cast<unsigned char>(name[length]) & 0xC0U) == 0x80U) --length;
    return name.substr(0, length) + "…";
}

MenuRow sound_device_row(MenuNavigator& menus, const Setting& setting) {
    std::vector<std::string> names = menus.lobby().sound_devices;
    names.insert(names.begin(), "");
    const std::string chosen = menus.lobby().settings.sound.device;
    const auto index = static_cast<std::size_t>(std::ranges::find(names, chosen) - names.begin());
    const bool is_away = index == names.size();
    if (is_away) names.push_back(chosen);
    const auto step = [&menus, names, index](int steps) {
        menus.lobby().settings.sound.device = names[step_round(index, steps, names.size())];
        menus.request(SettingsChanged{});
    };
    return {std::string(setting.label), Choice{device_label(chosen), step},
            chosen.empty() ? fmt::format("{}.", setting.meaning) : chosen,
            is_away ? "It is not plugged in, so the system's choice stands in." : ""};
}

}  // namespace

MenuRow setting_row(MenuNavigator& menus, const Setting& setting) {
    if (setting.kind == Setting::Kind::SoundDevice) return sound_device_row(menus, setting);
    const double value = setting.get(menus.lobby().settings);
    const std::vector<double> stops = stops_of(setting);
    const auto distance = [value](double stop) { return std::abs(stop - value); };
    const auto nearest = static_cast<int>(std::ranges::min_element(stops, {}, distance) - stops.begin());
    const int last = static_cast<int>(stops.size()) - 1;
    const auto go_to = [&menus, &setting, stops](int stop) {
        setting.set(menus.lobby().settings, stops[stop]);
        menus.request(SettingsChanged{});
    };

    MenuRow row{.label = std::string(setting.label), .note = fmt::format("{}.", setting.meaning)};
    const std::string words = value_in_words(setting, value);
    if (setting.kind == Setting::Kind::Switch) {
        row.widget = Toggle{value != 0.0, [go_to](bool on) { go_to(on ? 1 : 0); }};
    } else if (setting.kind == Setting::Kind::Choice) {
        row.widget = Choice{words, [=](int steps) { go_to((nearest + steps + last + 1) % (last + 1)); }};
    } else if (setting.name == "hud_scale") {  // it resizes the menu, so a slider would slip from under the pointer
        row.widget = Choice{words, [=](int steps) { go_to(std::clamp(nearest + steps, 0, last)); }};
    } else {
        const auto slide_to = [go_to](float stop) { go_to(static_cast<int>(stop)); };
        row.widget = Slider{static_cast<float>(nearest), 0.0F, static_cast<float>(last), 1.0F, words, slide_to};
    }
    return row;
}

MenuRow reset_row(MenuNavigator& menus, const std::string& what, const std::function<void(Settings&)>& reset) {
    const auto agree = [&menus, reset] {
        reset(menus.lobby().settings);
        menus.request(SettingsChanged{});
        menus.go_back();
    };
    const std::string note = fmt::format("Puts back the usual {}.", what);
    const auto ask = [agree, note](MenuNavigator& on) {
        return question_page(on, "Reset to defaults?", note, "Keep mine", {{"Reset", Button{agree}}});
    };
    return menus.link("Reset to defaults", ask, note);
}

}  // namespace shadowlight
