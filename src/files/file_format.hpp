// The first line of a save or a replay: "shadowlight save 2", and perhaps more.
#pragma once

#include <filesystem>
#include <string>
#include <string_view>

namespace shadowlight::files {

struct FileFormat {
    std::string_view name;
    int version = 1;
    std::size_t max_bytes = 0;
};

// "shadowlight save ", which every version begins with.
std::string format_prefix(const FileFormat& format);
// With no line end.
std::string format_line(const FileFormat& format);

struct FormattedText {
    int version = 1;
    std::string suffix;  // what follows the version on the first line
    std::string body;    // all the other lines, however an editor may have saved them
};

// Throws NewerFileError if the bytes, of which the first line is enough, are of a later version.
void refuse_if_newer(std::string_view bytes, const std::filesystem::path& path, const FileFormat& format);

// Throws NewerFileError for a later version, and FileError for another kind of file or one too long.
FormattedText open_format(std::string_view bytes, const std::filesystem::path& path, const FileFormat& format);

}  // namespace shadowlight::files
