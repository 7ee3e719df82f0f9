#include "files/story_file.hpp"

#include <sstream>

#include "files/file_error.hpp"
#include "files/layered_table.hpp"
#include "files/names.hpp"

namespace shadowlight {
namespace {

constexpr Range kStoryVersions{1, 1};
constexpr Range kRecordingMilliseconds{0, 600'000};

LayeredTable read_story_table(const std::filesystem::path& file) {
    LayeredTable table = LayeredTable::read(file);
    table.number("version", kStoryVersions);
    return table;
}

std::vector<std::string> story_lines(const LayeredTable& table, std::string_view key) {
    std::vector<std::string> lines;
    std::istringstream text(table.text(key));
    for (std::string line; std::getline(text, line);) lines.push_back(line);
    return lines;
}

// The recordings of one story, whose sounds are in the folder of its name.
class StoryRecordings {
public:
    explicit StoryRecordings(const std::filesystem::path& story_file)
        : folder_(story_file.stem().string()),
          times_(read_story_table(std::filesystem::path(story_file).replace_extension(".times.toml"))) {}

    Recording whole(const std::string& name, const std::vector<std::string>& lines) const {
        const LayeredTable times = times_.table(name);
        Recording recording{.sound = folder_ + '/' + name, .length_ms = times.number("length", kRecordingMilliseconds)};
        for (const std::string& line : lines) {
            const Range span = times.range(std::to_string(recording.subtitles.size() + 1), {0, recording.length_ms});
            recording.subtitles.push_back({.text = line, .start_ms = span.least, .end_ms = span.most});
        }
        return recording;
    }

    // NAME_1, NAME_2 and so on.
    std::vector<Recording> one_for_each(const std::string& name, const std::vector<std::string>& lines) const {
        std::vector<Recording> recordings;
        recordings.reserve(lines.size());
        for (const std::string& line : lines)
            recordings.push_back(whole(name + '_' + std::to_string(recordings.size() + 1), {line}));
        return recordings;
    }

private:
    std::string folder_;
    LayeredTable times_;
};

std::vector<EndingStory> read_escapes(const LayeredTable& escapes) {
    std::vector<EndingStory> endings;
    for (const std::string& name : escapes.keys()) {
        const LayeredTable ending = escapes.table(name);
        // The first must be earned with none, so that every escape has an ending.
        const Range allowed = endings.empty() ? Range{0, 0} : Range{endings.back().relics + 1, kRelicCount};
        endings.push_back({ending.number("relics", allowed), ending.text("title"), ending.text("text")});
    }
    return endings;
}

}  // namespace

Story read_story(const std::filesystem::path& file) {
    const LayeredTable words = read_story_table(file);
    const StoryRecordings recordings(file);

    Story story{.opening = words.text("opening"),
                .level_names = story_lines(words, "levels"),
                .key_lines = recordings.one_for_each("key", story_lines(words.table("finds"), "key")),
                .battery_lines = recordings.one_for_each("battery", story_lines(words.table("finds"), "battery")),
                .escapes = read_escapes(words.table("escapes")),
                .death = {.title = words.table("death").text("title"), .text = words.table("death").text("text")}};
    if (story.escapes.empty()) throw FileError(file, "there is no ending. Add an [escapes.NAME] table.");

    if (words.has("summary")) story.summary = words.text("summary");
    if (words.has("difficulties")) {
        const LayeredTable notes = words.table("difficulties");
        for (const std::string& name : notes.keys()) story.difficulty_notes[name] = notes.text(name);
    }

    for (std::size_t index = 0; index < story.relics.size(); ++index) {
        const std::string name(kRelicNames[index]);
        const LayeredTable relic = words.table("relics").table(name);
        const std::vector<std::string> lines = story_lines(relic, "lines");
        story.relics[index] = {.name = relic.text("name"), .lines = lines, .tape = recordings.whole(name, lines)};
    }
    return story;
}

}  // namespace shadowlight
