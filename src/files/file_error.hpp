#pragma once

#include <filesystem>
#include <stdexcept>
#include <string>

namespace shadowlight {

// A file that cannot be read or written. The message is for the player: where, why, and what to do.
class FileError : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;

    FileError(const std::filesystem::path& path, const std::string& problem)
        : std::runtime_error(path.string() + ": " + problem) {}

    FileError(const std::filesystem::path& path, int line, const std::string& problem)
        : FileError(path, "line " + std::to_string(line) + ": " + problem) {}
};

// Nothing need be wrong with the file, so it must be left as it is.
class NewerFileError : public FileError {
public:
    NewerFileError(const std::filesystem::path& path, const std::string& evidence)
        : FileError(path, evidence + ", so it comes from a newer Shadowlight. Update the game to open it.") {}
};

}  // namespace shadowlight
