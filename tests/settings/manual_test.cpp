#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "content/words/words.hpp"
#include "files/file_io.hpp"
#include "files/settings_entries.hpp"
#include "settings/bindings.hpp"
#include "settings/setting_table.hpp"
#include "support/catch.hpp"

namespace shadowlight::settings {
namespace {

std::string manual_page(const std::string& name) {
    return files::read_text(SHADOWLIGHT_TESTS_DIR "/../docs/" + name, 100000);
}

std::string manual_values(const Setting& setting) {
    if (setting.kind == Setting::Kind::Choice)
        return fmt::format(R"( `"{}"` )", fmt::join(setting.choices, R"("`, `")"));
    const bool is_number = setting.kind == Setting::Kind::Integer || setting.kind == Setting::Kind::Real;
    return is_number ? fmt::format(" {:g} to {:g} ", setting.range.least, setting.range.most) : " ";
}

}  // namespace

TEST_CASE("the manual gives each setting as the table has it") {
    const std::string manual = manual_page("settings.md");
    for (const Setting& setting : setting_table()) {
        const auto entry = std::ranges::find(files::settings_entries(), setting.name, &files::SettingsEntry::name);
        const std::string line = fmt::format("| `{}` | `{}` |{}| {}. |", setting.name, entry->format({}),
                                             manual_values(setting), content::tr(setting.description_key()));
        INFO(line);
        CHECK(manual.find(line) != std::string::npos);
    }
}

TEST_CASE("the manual names each action") {
    const std::string manual = manual_page("controls.md");
    for (const ActionInfo& action_info : action_table()) {
        INFO(action_info.name);
        CHECK(manual.find(fmt::format("`{}`", action_info.name)) != std::string::npos);
    }
}

TEST_CASE("each setting has a name of its own, and a default that its menu can come back to") {
    for (const Setting& setting : setting_table()) {
        INFO(setting.name);
        CHECK(std::ranges::count(setting_table(), setting.name, &Setting::name) == 1);
        if (setting.kind == Setting::Kind::SoundDevice) continue;
        CHECK(std::ranges::any_of(stops_of(setting), [&](double stop) {
            Settings settings;
            setting.set(settings, stop);
            return setting.get(settings) == setting.get({});
        }));
    }
}

}  // namespace shadowlight::settings
