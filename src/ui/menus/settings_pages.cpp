#include "ui/menus/settings_pages.hpp"

#include "ui/draw/utf8.hpp"
#include "ui/menus/menu_painter.hpp"
#include "ui/menus/pages.hpp"

namespace shadowlight {
namespace {

void reset_section(Settings& settings, std::string_view section) {
    for (const Setting& setting : setting_table()) {
        if (setting.section != section) continue;
        if (setting.kind == Setting::Kind::SoundDevice) {
            settings.sound.device.clear();
        } else {
            setting.set(settings, setting.get({}));
        }
    }
}

class SectionPage : public MenuPage {
public:
    SectionPage(MenuNavigator& navigator, std::string section) : MenuPage(navigator), section_(std::move(section)) {}

    std::vector<MenuRow> rows() override {
        std::vector<MenuRow> rows;
        for (const Setting& setting : setting_table())
            if (setting.section == section_) rows.push_back(setting_row(menus, setting));
        rows.push_back(reset_row(menus, "settings of this page",
                                 [section = section_](Settings& settings) { reset_section(settings, section); }));
        return rows;
    }

    void draw(const MenuView& view) const override { draw_list_page(view, capitalised(section_)); }

private:
    std::string section_;
};

class SettingsPage : public MenuPage {
public:
    using MenuPage::MenuPage;

    std::vector<MenuRow> rows() override {
        if (!menus.lobby().has_window) return {setting_row(menus, *find_setting("controls", "keymap"))};
        return {
            menus.link("Brightness", brightness_page, "Set the dark to suit your screen and your room."),
            section_link("picture", "Quality, the window, the HUD and the minimap."),
            section_link("comfort", "Motion, flicker, and what fear does to the senses."),
            section_link("sound", "Volumes, headphones, subtitles and captions."),
            section_link("controls", "How the mouse and the sticks answer, and the hints."),
            bindings_link("Keys", InputDevice::Keyboard, "What each key and each button of the mouse does."),
            bindings_link("Buttons", InputDevice::Gamepad, "What each button of a gamepad does."),
        };
    }

    void draw(const MenuView& view) const override { draw_list_page(view, "Settings"); }
    PageWords in_words(const Menu& /*menu*/, const Situation& /*situation*/) const override { return {"Settings"}; }

private:
    MenuRow section_link(const std::string& section, const char* note) {
        const auto make = [section](MenuNavigator& on) { return std::make_shared<SectionPage>(on, section); };
        return menus.link(capitalised(section), make, note);
    }

    MenuRow bindings_link(const char* label, InputDevice device, const char* note) {
        const auto make = [device](MenuNavigator& on) { return bindings_page(on, device); };
        return menus.link(label, make, note);
    }
};

}  // namespace

MenuPagePointer settings_page(MenuNavigator& menus) { return std::make_shared<SettingsPage>(menus); }

}  // namespace shadowlight
