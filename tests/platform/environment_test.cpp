#include <algorithm>
#include <cstdlib>
#include <map>

#include "platform/locale.hpp"
#include "platform/paths.hpp"
#include "platform/system.hpp"
#include "support/catch.hpp"
#include "support/scratch_folder.hpp"

namespace shadowlight::platform {
namespace {

// Sets variables, and puts them back afterwards. The game takes an empty one for unset.
class ScopedEnvironment {
public:
    explicit ScopedEnvironment(const std::map<std::string, std::string>& values) {
        for (const auto& [name, value] : values) {
            before_[name] = environment_variable(name.c_str()).value_or("");
            setenv(name.c_str(), value.c_str(), 1);
        }
    }
    ScopedEnvironment(const ScopedEnvironment&) = delete;
    ScopedEnvironment& operator=(const ScopedEnvironment&) = delete;
    ~ScopedEnvironment() {
        for (const auto& [name, value] : before_) setenv(name.c_str(), value.c_str(), 1);
    }

private:
    std::map<std::string, std::string> before_;
};

}  // namespace

TEST_CASE("a mod's file takes the place of the game's, and a new one joins them") {
    const ScratchFolder home;
    const ScopedEnvironment environment({{"XDG_DATA_HOME", home.path().string()}, {"HOME", ""}});
    const auto escape = home.write("shadowlight/mods/assets/modes/escape.toml", "");
    const auto added = home.write("shadowlight/mods/assets/modes/a.toml", "");
    home.write("shadowlight/mods/assets/modes/.a.toml.swp", "");
    const auto night = data_folder() / "assets/modes/night.toml";
    CHECK(find_data("assets/modes/escape.toml") == escape);
    CHECK(find_data("assets/modes/night.toml") == night);
    const std::vector<std::filesystem::path> modes = list_data("assets/modes");
    CHECK(modes.at(0) == added);
    CHECK(std::ranges::count(modes, escape) == 1);
    CHECK(std::ranges::count(modes, night) == 1);
    CHECK(std::ranges::count(modes, data_folder() / "assets/modes/escape.toml") == 0);
    CHECK(list_data("assets/none").empty());
}

TEST_CASE("with no home folder there are no mods") {
    const ScopedEnvironment environment({{"XDG_DATA_HOME", ""}, {"HOME", ""}});
    CHECK(data_folders() == std::vector{data_folder()});
    CHECK(find_data("assets/none") == data_folder() / "assets/none");
}

TEST_CASE("the languages come from the first variable that is set") {
    const auto languages = [](const char* list, const char* messages, const char* general) {
        const ScopedEnvironment environment(
            {{"LANGUAGE", list}, {"LC_ALL", ""}, {"LC_MESSAGES", messages}, {"LANG", general}});
        return preferred_languages();
    };
    using Names = std::vector<std::string>;
    CHECK(languages("", "", "pt_BR.UTF-8") == Names{"pt_BR", "pt"});
    CHECK(languages("", "de@euro", "pt_BR") == Names{"de"});
    CHECK(languages("uk::pl", "de", "pt") == Names{"uk", "pl"});
    CHECK(languages("", "", "").empty());
}

}  // namespace shadowlight::platform
