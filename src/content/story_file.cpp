#include "content/story_file.hpp"

#include <fmt/format.h>

#include <charconv>
#include <optional>
#include <sstream>

#include "content/layered_table.hpp"
#include "files/names.hpp"

namespace shadowlight::content {
namespace {

constexpr Range kStoryVersions{1, 1};
constexpr Range kRecordingMilliseconds{0, 600'000};
constexpr std::array<std::string_view, 4> kSpeakerNames{"nora", "tom", "operator", "abbot"};

LayeredTable read_story_table(const std::filesystem::path& file) {
    LayeredTable table = LayeredTable::read(file);
    table.number("version", kStoryVersions);
    return table;
}

// None if there is no such key.
std::vector<std::string> story_lines(const LayeredTable& table, std::string_view key) {
    std::vector<std::string> lines;
    std::istringstream text(table.has(key) ? table.text(key) : std::string());
    for (std::string line; std::getline(text, line);) lines.push_back(line);
    return lines;
}

// The recordings of one story, whose sounds are in the folder of its name.
class StoryRecordings {
public:
    explicit StoryRecordings(const std::filesystem::path& story_file) : folder_(story_file.stem().string()) {
        const std::filesystem::path times_file = std::filesystem::path(story_file).replace_extension(".times.toml");
        if (std::filesystem::exists(times_file)) times_ = read_story_table(times_file);
    }

    // All the lines under `key`, as the recording called `name`.
    rules::Recording whole(const LayeredTable& part, std::string_view key, const std::string& name) const {
        if (part.text(key).empty()) part.refuse(key, "one line or more");
        return timed(part, key, name, story_lines(part, key));
    }

    // Each line under `key` by itself, as KEY_1, KEY_2 and so on.
    std::vector<rules::Recording> one_for_each(const LayeredTable& part, std::string_view key) const {
        const std::vector<std::string> lines = story_lines(part, key);
        std::vector<rules::Recording> recordings;
        recordings.reserve(lines.size());
        for (const std::string& line : lines)
            recordings.push_back(timed(part, key, fmt::format("{}_{}", key, recordings.size() + 1), {line}));
        return recordings;
    }

private:
    rules::Recording timed(const LayeredTable& part, std::string_view key, const std::string& name,
                           const std::vector<std::string>& lines) const {
        part.choice<std::size_t>("speaker", kSpeakerNames);  // only make_sounds needs to know which
        const LayeredTable times = times_.table(name);
        if (!times.has(std::to_string(lines.size())) || times.has(std::to_string(lines.size() + 1)))
            part.refuse(key, fmt::format("recorded, by `assets/source/make_sounds {}/`", folder_));

        rules::Recording recording{.sound = folder_ + '/' + name,
                                   .length_ms = times.number("length", kRecordingMilliseconds)};
        for (const std::string& line : lines) {
            const Range span = times.range(std::to_string(recording.subtitles.size() + 1), {0, recording.length_ms});
            recording.subtitles.push_back({.text = line, .start_ms = span.least, .end_ms = span.most});
        }
        return recording;
    }

    std::string folder_;
    LayeredTable times_;  // empty if nothing has been recorded
};

std::array<rules::RelicStory, levels::kRelicCount> read_relic_stories(const LayeredTable& relics,
                                                                      const StoryRecordings& recordings) {
    std::array<rules::RelicStory, levels::kRelicCount> stories;
    for (const std::string& name : relics.keys()) {
        const std::optional<std::size_t> index = files::value_named<std::size_t>(files::kRelicNames, name);
        if (!index) relics.refuse(name, "named " + files::one_of(files::kRelicNames));
        const LayeredTable relic = relics.table(name);
        stories.at(*index) = {relic.text("name"), story_lines(relic, "lines"), recordings.whole(relic, "lines", name)};
    }
    return stories;
}

std::map<int, rules::Recording> read_interludes(const LayeredTable& interludes, const StoryRecordings& recordings) {
    std::map<int, rules::Recording> by_level;
    for (const std::string& key : interludes.keys()) {
        if (key == "speaker") continue;
        int level = 0;
        std::from_chars(key.data(), key.data() + key.size(), level);
        if (level < 2 || key != std::to_string(level)) interludes.refuse(key, "named by a level's number, 2 or more");
        by_level[level] = recordings.whole(interludes, key, "interlude_" + key);
    }
    return by_level;
}

std::vector<rules::EndingStory> read_escapes(const LayeredTable& escapes) {
    std::vector<rules::EndingStory> endings;
    for (const std::string& name : escapes.keys()) {
        const LayeredTable ending = escapes.table(name);
        // The first must be earned with none, so that every escape has an ending.
        const Range allowed = endings.empty() ? Range{0, 0} : Range{endings.back().relics + 1, levels::kRelicCount};
        endings.push_back({ending.number("relics", allowed), ending.text("title"), ending.text("text")});
    }
    return endings;
}

}  // namespace

rules::Story read_story(const std::filesystem::path& file) {
    const LayeredTable words = read_story_table(file);
    const StoryRecordings recordings(file);
    const LayeredTable finds = words.table("finds");
    const LayeredTable tannoy = words.table("tannoy");

    rules::Story story{
        .opening = words.text("opening"),
        .level_names = story_lines(words, "levels"),
        .relics = read_relic_stories(words.table("relics"), recordings),
        .key_lines = recordings.one_for_each(finds, "key"),
        .battery_lines = recordings.one_for_each(finds, "battery"),
        .amulet_lines = recordings.one_for_each(finds, "amulet"),
        .fuse_lines = recordings.one_for_each(finds, "fuse"),
        .started_lines = recordings.one_for_each(tannoy, "started"),
        .ready_lines = recordings.one_for_each(tannoy, "ready"),
        .stalled_lines = recordings.one_for_each(tannoy, "stalled"),
        .interludes = read_interludes(words.table("interludes"), recordings),
        .escapes = read_escapes(words.table("escapes")),
        .death = {.title = words.table("death").text("title"), .text = words.table("death").text("text")}};

    const LayeredTable boss = words.table("boss");
    if (boss.has("roused")) story.boss_roused = recordings.whole(boss, "roused", "roused");
    if (boss.has("enraged")) story.boss_enraged = recordings.whole(boss, "enraged", "enraged");

    if (words.has("title")) story.title = words.text("title");
    words.update("place_in_menu", story.place_in_menu, {1, rules::kLastInMenu});
    if (words.has("summary")) story.summary = words.text("summary");
    if (words.has("music")) story.music = words.choice<rules::MusicTheme>("music", files::kMusicThemeNames);
    const LayeredTable notes = words.table("difficulties");
    for (const std::string& name : notes.keys()) story.difficulty_notes[name] = notes.text(name);

    words.refuse_unread_keys({});
    return story;
}

}  // namespace shadowlight::content
