// The tables of scores. docs/scores.md describes it.
#pragma once

#include <filesystem>
#include <functional>

#include "rules/scores.hpp"

namespace shadowlight::files {

std::string format_scores(rules::HighScores book);

// Both throw FileError. `path` is for the messages; a file that does not exist yet is an empty book.
rules::HighScores parse_scores(std::string_view bytes, const std::filesystem::path& path);
rules::HighScores read_scores(const std::filesystem::path& path);

struct ChangedScores {
    rules::HighScores book;
    std::optional<std::filesystem::path> set_aside;  // where a damaged file has been put
};

// Reads, changes and writes the file while no other running copy can. A newer version's file is not replaced. On any
// failure no score is lost, and FileError is thrown.
ChangedScores change_scores(const std::filesystem::path& path, const std::function<void(rules::HighScores&)>& change);

}  // namespace shadowlight::files
