#include "app/mode_catalogue.hpp"

#include "files/file_io.hpp"
#include "support/catch.hpp"
#include "support/scratch_folder.hpp"

namespace shadowlight::app {
namespace {

std::string shipped_mode_text() { return files::read_text(SHADOWLIGHT_DATA_DIR "/assets/modes/endless.toml", 100'000); }

}  // namespace

TEST_CASE("the menus offer Escape, Long Night, Endless, Depths and The Works, in that order") {
    const ModeCatalogue catalogue = read_catalogue(SHADOWLIGHT_DATA_DIR);
    std::vector<std::string> titles;
    for (const ui::ModeOption& offer : catalogue.offers) titles.push_back(offer.title);
    CHECK(titles == std::vector<std::string>{"Escape", "Long Night", "Endless", "Depths", "The Works"});
    CHECK(catalogue.problems.empty());
}

TEST_CASE("a broken mode is reported by its file and line, and a mode without a story is offered in plain words") {
    const ScratchFolder data;
    data.write("assets/modes/broken.toml", "version = 1\nfull_sanity = = 3\n");
    data.write("assets/modes/mine.toml", shipped_mode_text());
    const ModeCatalogue catalogue = read_catalogue(data.path());
    REQUIRE(catalogue.problems.size() == 1);
    CHECK(catalogue.problems[0].find("broken.toml: line 2") != std::string::npos);
    REQUIRE(catalogue.offers.size() == 1);
    CHECK(catalogue.offers[0].title == "Mine");
    CHECK_FALSE(load_story(data.path(), "mine").death.title.empty());
}

TEST_CASE("a shape or a voice that the game does not have is a mistake in the mode") {
    const ScratchFolder data;
    const std::string addition = GENERATE("creature.hound.shape", "creature.hound.voice", "item.tonic.shape");
    data.write("assets/modes/mine.toml", shipped_mode_text() + "\n[difficulty.odd]\n" + addition + " = \"teapot\"\n");
    const ModeCatalogue catalogue = read_catalogue(data.path());
    REQUIRE(catalogue.problems.size() == 1);
    CHECK(catalogue.problems[0].find("mine.toml: line") != std::string::npos);
}

}  // namespace shadowlight::app
