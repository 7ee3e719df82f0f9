#pragma once

#include <filesystem>

#include "rules/story.hpp"

namespace shadowlight {

// Reads a story such as assets/story/escape.toml, and the times of its recordings from escape.times.toml beside it.
// Throws if either cannot be read, naming the file, the line and the cause.
Story read_story(const std::filesystem::path& file);

}  // namespace shadowlight
