#include "files/score_file.hpp"

#include <fmt/format.h>

#include <chrono>
#include <thread>

#include "files/file_format.hpp"
#include "files/file_io.hpp"
#include "files/schema/json.hpp"
#include "platform/file_lock.hpp"

namespace shadowlight::files {

static void describe(Entry& entry, rules::ScoreEntry& score) {
    entry.field("mode", score.mode, AtMost{64});
    entry.field("difficulty", score.difficulty, AtMost{64});
    entry.field("name", score.name, AtMost{4 * rules::kMaxNameLength});
    entry.field("score", score.points, Range{0, 1'000'000'000});
    entry.field("level", score.level, Range{1, 1'000'000});
    entry.field("won", score.won);
    entry.field("seed", score.seed);
    entry.field("date", score.date, AtMost{16});
    entry.field("id", score.id);
    entry.field("live", score.live);
}

namespace {

constexpr FileFormat kScoresFormat{.name = "scores", .version = 2, .max_bytes = 1U << 20U};
constexpr std::chrono::milliseconds kScoreLockPause{5};
constexpr int kScoreLockTries = 600;

void describe_scores(Entry& entry, rules::HighScores& book) {
    entry.field("last_name", book.last_name, AtMost{4 * rules::kMaxNameLength});
    entry.field("scores", book.entries, AtMost{2000});
}

void lock_scores(std::optional<platform::FileLock>& lock, const std::filesystem::path& path) {
    for (int tries = 1; lock.emplace(path.string() + ".lock").is_held_elsewhere(); ++tries) {
        if (tries == kScoreLockTries) throw FileError(path, "is held by another copy of the game. Close that one.");
        std::this_thread::sleep_for(kScoreLockPause);
    }
}

std::filesystem::path set_scores_aside(const std::filesystem::path& path) {
    std::error_code error;
    std::filesystem::path aside;
    for (int number = 1; aside.empty() || std::filesystem::exists(aside, error); ++number)
        aside = fmt::format("{}.damaged-{}", path.string(), number);
    std::filesystem::rename(path, aside, error);
    if (error) throw FileError(path, fmt::format("is damaged, and cannot be moved aside ({}).", error.message()));
    return aside;
}

}  // namespace

std::string format_scores(rules::HighScores book) {
    return format_line(kScoresFormat) + '\n' + write_json([&](Entry& entry) { describe_scores(entry, book); });
}

rules::HighScores parse_scores(std::string_view bytes, const std::filesystem::path& path) {
    rules::HighScores written;
    read_json(open_format(bytes, path, kScoresFormat).body,
              {path, 2, "It will be kept, under another name, when a score is next written."},
              [&](Entry& entry) { describe_scores(entry, written); });
    rules::HighScores book{.last_name = written.last_name};
    for (const rules::ScoreEntry& entry : written.entries) book.enter(entry);  // in order, however it was edited
    return book;
}

rules::HighScores read_scores(const std::filesystem::path& path) {
    std::error_code ignored;
    return std::filesystem::exists(path, ignored) ? parse_scores(read_bytes(path, kScoresFormat.max_bytes), path)
                                                  : rules::HighScores{};
}

ChangedScores change_scores(const std::filesystem::path& path, const std::function<void(rules::HighScores&)>& change) {
    make_folder_for(path);
    std::optional<platform::FileLock> lock;
    lock_scores(lock, path);
    ChangedScores changed;
    try {
        changed.book = read_scores(path);
    } catch (const NewerFileError&) {
        throw;
    } catch (const FileError&) {
        changed.set_aside = set_scores_aside(path);
    }
    change(changed.book);
    write_atomically(path, format_scores(changed.book));
    return changed;
}

}  // namespace shadowlight::files
