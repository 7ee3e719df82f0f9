#include "ui/pages/settings_pages.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>

#include "content/words/words.hpp"
#include "files/unicode.hpp"
#include "ui/menus/menu_painter.hpp"
#include "ui/pages/brightness_page.hpp"
#include "ui/pages/pages.hpp"

namespace shadowlight::ui {
namespace {

bool is_on_page(const settings::Setting& setting, std::string_view section) {
    return setting.section == section && setting.is_listed;
}

void reset_section(settings::Settings& settings, std::string_view section) {
    for (const settings::Setting& setting : settings::setting_table()) {
        if (!is_on_page(setting, section)) continue;
        if (setting.kind == settings::Setting::Kind::SoundDevice) {
            settings.sound.device.clear();
        } else {
            setting.set(settings, setting.get({}));
        }
    }
}

const std::string& section_title(const std::string& section) { return content::tr("settings.section." + section); }

class SectionPage : public MenuPage {
public:
    SectionPage(MenuNavigator& navigator, std::string section) : MenuPage(navigator), section_(std::move(section)) {}

    std::vector<MenuRow> rows() override {
        std::vector<MenuRow> rows;
        for (const settings::Setting& setting : settings::setting_table())
            if (is_on_page(setting, section_)) rows.push_back(setting_row(menus, setting));
        rows.push_back(
            reset_row(menus, content::tr("settings.reset.section"),
                      [section = section_](settings::Settings& settings) { reset_section(settings, section); }));
        return rows;
    }

    void draw(const MenuView& view) const override { draw_list_page(view, section_title(section_)); }

private:
    std::string section_;
};

class SettingsPage : public MenuPage {
public:
    using MenuPage::MenuPage;

    std::vector<MenuRow> rows() override {
        if (!menus.model().has_window) return {setting_row(menus, *settings::find_setting("controls", "keymap"))};
        return {
            menus.link(content::tr("setting.brightness"), brightness_page, content::tr("settings.brightness.note")),
            section_link("picture"),
            section_link("comfort"),
            section_link("sound"),
            section_link("controls"),
            bindings_link(content::tr("settings.keys"), settings::InputDevice::Keyboard,
                          content::tr("settings.keys.note")),
            bindings_link(content::tr("settings.buttons"), settings::InputDevice::Gamepad,
                          content::tr("settings.buttons.note")),
        };
    }

    void draw(const MenuView& view) const override { draw_list_page(view, content::tr("settings.title")); }
    PageText as_text(const Menu& /*menu*/, const FrameState& /*frame_state*/) const override {
        return {content::tr("settings.title")};
    }

private:
    MenuRow section_link(const std::string& section) {
        const auto make = [section](MenuNavigator& on) { return std::make_shared<SectionPage>(on, section); };
        return menus.link(section_title(section), make, content::tr("settings.section." + section + ".note"));
    }

    MenuRow bindings_link(const std::string& label, settings::InputDevice device, const std::string& note) {
        const auto make = [device](MenuNavigator& on) { return bindings_page(on, device); };
        return menus.link(label, make, note);
    }
};

constexpr std::size_t kLongestDeviceLabel = 26;  // in bytes

std::string value_text(const settings::Setting& setting, double value) {
    if (setting.kind == settings::Setting::Kind::Choice)
        return content::tr(fmt::format("settings.choice.{}", setting.choices[static_cast<std::size_t>(value)]));
    const std::string number =
        setting.range.unit == "percent" ? fmt::format("{:.0f}", 100.0 * value) : fmt::format("{:.4g}", value);
    return content::tr(fmt::format("settings.unit.{}", setting.range.unit), {{"number", number}});
}

std::string setting_note(const settings::Setting& setting) {
    return content::tr("settings.description", {{"description", content::tr(setting.description_key())}});
}

std::string device_label(const std::string& name) {
    if (name.empty()) return content::tr("settings.device.default");
    if (name.size() <= kLongestDeviceLabel) return name;
    return std::string(files::leading_characters(name, kLongestDeviceLabel)) + "…";
}

MenuRow sound_device_row(MenuNavigator& menus, const settings::Setting& setting) {
    std::vector<std::string> names = menus.model().sound_devices;
    names.insert(names.begin(), "");
    const std::string chosen = menus.model().settings.sound.device;
    const auto index = static_cast<std::size_t>(std::ranges::find(names, chosen) - names.begin());
    const bool is_away = index == names.size();
    if (is_away) names.push_back(chosen);
    const auto step = [&menus, names, index](int steps) {
        menus.model().settings.sound.device = names[step_wrapping(index, steps, names.size())];
        menus.request(SettingsChanged{});
    };
    return {content::tr(setting.label_key()), Choice{device_label(chosen), step},
            chosen.empty() ? setting_note(setting) : chosen, is_away ? content::tr("settings.device.away") : ""};
}

}  // namespace

MenuPagePointer settings_page(MenuNavigator& menus) { return std::make_shared<SettingsPage>(menus); }

MenuRow setting_row(MenuNavigator& menus, const settings::Setting& setting) {
    if (setting.kind == settings::Setting::Kind::SoundDevice) return sound_device_row(menus, setting);
    const double value = setting.get(menus.model().settings);
    const std::vector<double> stops = settings::stops_of(setting);
    const auto distance = [value](double stop) { return std::abs(stop - value); };
    const auto nearest = static_cast<int>(std::ranges::min_element(stops, {}, distance) - stops.begin());
    const int last = static_cast<int>(stops.size()) - 1;
    const auto go_to = [&menus, &setting, stops](int stop) {
        setting.set(menus.model().settings, stops[stop]);
        menus.request(SettingsChanged{});
    };

    MenuRow row{.label = content::tr(setting.label_key()), .note = setting_note(setting)};
    const std::string words = value_text(setting, value);
    if (setting.kind == settings::Setting::Kind::Toggle) {
        row.widget = Toggle{value != 0.0, [go_to](bool on) { go_to(on ? 1 : 0); }};
    } else if (setting.kind == settings::Setting::Kind::Choice) {
        row.widget = Choice{words, [=](int steps) { go_to((nearest + steps + last + 1) % (last + 1)); }};
    } else if (setting.name == "hud_scale") {  // it resizes the menu, so a slider would slip from under the pointer
        row.widget = Choice{words, [=](int steps) { go_to(std::clamp(nearest + steps, 0, last)); }};
    } else {
        const auto slide_to = [go_to](float stop) { go_to(static_cast<int>(stop)); };
        row.widget = Slider{static_cast<float>(nearest), 0.0F, static_cast<float>(last), 1.0F, words, slide_to};
    }
    return row;
}

MenuRow reset_row(MenuNavigator& menus, const std::string& note,
                  const std::function<void(settings::Settings&)>& reset) {
    const auto agree = [&menus, reset] {
        reset(menus.model().settings);
        menus.request(SettingsChanged{});
        menus.go_back();
    };
    const auto ask = [agree, note](MenuNavigator& on) {
        return question_page(on, content::tr("settings.reset.question"), note, content::tr("settings.reset.no"),
                             {{content::tr("settings.reset.yes"), Button{agree}}});
    };
    return menus.link(content::tr("settings.reset"), ask, note);
}

}  // namespace shadowlight::ui
