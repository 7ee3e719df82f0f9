#include "files/story_file.hpp"

#include "files/text_file.hpp"
#include "support/catch.hpp"

namespace shadowlight {
namespace {

constexpr const char* kShippedStory = SHADOWLIGHT_DATA_DIR "/assets/story/escape.toml";

// What reading the shipped story says once `from` has been changed to `to`; empty if it reads.
std::string story_error_after(const std::string& from, const std::string& to) {
    const std::filesystem::path folder = std::filesystem::current_path() / "edited_story";
    std::filesystem::remove_all(folder);
    std::filesystem::copy(std::filesystem::path(kShippedStory).parent_path(), folder);
    std::string text = read_text(kShippedStory, 1U << 20U);
    write_safely(folder / "escape.toml", text.replace(text.find(from), from.size(), to));
    std::string message;
    try {
        read_story(folder / "escape.toml");
    } catch (const FileError& error) {
        message = error.what();
    }
    std::filesystem::remove_all(folder);
    return message;
}

}  // namespace

TEST_CASE("Escape's story has all its parts") {
    const Story story = read_story(kShippedStory);
    CHECK(story.level_names.size() == 3);
    CHECK(story.key_lines.size() == 3);
    CHECK(story.battery_lines.size() == 3);
    REQUIRE(story.escapes.size() == 3);
    CHECK(story.escapes.back().relics == kRelicCount);
    CHECK(story.relics[static_cast<int>(Relic::CardKey)].tape.sound == "escape/card_key");
    for (const RelicStory& relic : story.relics) {
        REQUIRE(!relic.lines.empty());
        CHECK(relic.tape.subtitles.size() == relic.lines.size());
        for (const std::string& line : relic.lines) CHECK(line.size() <= 84);  // two rows of a subtitle
    }
}

TEST_CASE("a fault in a story is named") {
    const auto names = [](const std::string& message, const std::string& part) {
        return message.find(part) != std::string::npos;
    };
    CHECK(names(story_error_after("version = 1", "version = 2"), "escape.toml: line 3: version"));
    CHECK(names(story_error_after("[relics.coin]", "[relics.con]"), "relics.coin.lines is missing"));
    CHECK(names(story_error_after("relics = 5", "relics = 0"), "from 1 to 10"));
    CHECK(names(story_error_after("There were five.", "There were five.\nSix."), "notebook.5 is missing"));
}

}  // namespace shadowlight
