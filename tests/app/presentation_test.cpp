#include "app/mode_catalogue.hpp"
#include "files/file_io.hpp"
#include "support/own_mode.hpp"
#include "support/refusal.hpp"

namespace shadowlight::app {

TEST_CASE("a presentation that names what the game lacks is refused with its line, and what would do") {
    const auto check = [](const std::string& presentation, const std::string& words) {
        const ModsFolder data;
        write_own_mode(data, presentation);
        check_refusal<files::FileError>([&] { load_mode("pit", "normal"); }, "pit.toml: " + words);
    };
    check("hud = [\n\"sanity\",\n\"compas\"]", "line 14: presentation.hud cannot have 'compas'. Use buffs, ");
    check(R"(map = ["round"])", "line 12: presentation.map cannot have 'round'. Use frame_room, ");
    check(R"(actions = ["fly"])", "line 12: presentation.actions cannot have 'fly'. Use crank, ");
    check(R"(bot = "clever")", "line 12: presentation.bot cannot have 'clever'. Use escape, ");
    check(R"(weapon = "axe")", "line 12: presentation.weapon cannot have 'axe'. Use fist or spanner.");
}

}  // namespace shadowlight::app
