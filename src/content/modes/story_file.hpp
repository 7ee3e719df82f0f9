#pragma once

#include <filesystem>

#include "content/modes/story.hpp"

namespace shadowlight::content {

// Reads a story such as assets/story/escape.toml, and the times of its recordings from escape.times.toml beside it.
// A story in which nothing is spoken needs no such file. Throws FileError.
Story read_story(const std::filesystem::path& file);

}  // namespace shadowlight::content
