#include "app/mode_catalogue.hpp"
#include "support/refusal.hpp"

#include "files/file_io.hpp"
#include "support/catch.hpp"
#include "support/mods_folder.hpp"

namespace shadowlight::app {

TEST_CASE("the menus offer Escape, Long Night, Endless, Depths and The Works, in that order") {
    const ModeCatalogue catalogue = read_catalogue();
    std::vector<std::string> titles;
    for (const ui::ModeOption& offer : catalogue.offers) titles.push_back(offer.title);
    CHECK(titles == std::vector<std::string>{"Escape", "Long Night", "Endless", "Depths", "The Works"});
    CHECK(catalogue.problems.empty());
}

TEST_CASE("a broken mode is reported by its file and line, and a mode without a story is offered in plain words") {
    const ModsFolder data;
    data.write("assets/modes/broken.toml", "version = 1\nfull_sanity = = 3\n");
    data.write("assets/modes/mine.toml", shipped_mode_text("endless"));
    const ModeCatalogue catalogue = read_catalogue();
    REQUIRE(catalogue.problems.size() == 1);
    CHECK(catalogue.problems[0].find("broken.toml: line 2") != std::string::npos);
    REQUIRE(catalogue.offers.size() == 6);
    CHECK(catalogue.offers.back().title == "Mine");
    CHECK_FALSE(load_story("mine").death.title.empty());
}

TEST_CASE("a shape or a voice that the game does not have is a mistake in the mode") {
    const ModsFolder data;
    const std::string addition = GENERATE("creature.hound.shape", "creature.hound.voice", "item.tonic.shape");
    data.write("assets/modes/mine.toml",
               shipped_mode_text("endless") + "\n[difficulty.odd]\n" + addition + " = \"teapot\"\n");
    const ModeCatalogue catalogue = read_catalogue();
    REQUIRE(catalogue.problems.size() == 1);
    CHECK(catalogue.problems[0].find("mine.toml: line") != std::string::npos);
}

TEST_CASE("a mod's table of events is checked before play, against the sounds and animations that there are") {
    check_presentation_data();
    const ModsFolder mods;
    mods.write("assets/events.toml", "version = 1\n[[event]]\non = \"player.waited\"\nshow = \"dance\"\n");
    check_refusal<files::FileError>(check_presentation_data, "events.toml: line 4");
}

}  // namespace shadowlight::app
