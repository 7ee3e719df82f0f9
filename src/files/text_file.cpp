#include "files/text_file.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <fstream>
#include <system_error>

#include "files/encoding.hpp"
#include "files/words.hpp"

namespace shadowlight {
namespace {

namespace fs = std::filesystem;

std::string last_system_error() { return std::generic_category().message(errno); }

std::string with_lf_line_ends(std::string_view text) {
    std::string result;
    result.reserve(text.size());
    char previous = '\0';
    for (const char byte : text) {
        if (byte != '\n' || previous != '\r') result += byte == '\r' ? '\n' : byte;
        previous = byte;
    }
    return result;
}

}  // namespace

// Reads a piece at a time, since a pipe has no size to ask for.
std::string read_bytes(const fs::path& path, std::size_t max_bytes) {
    std::error_code ignored;
    if (fs::is_directory(path, ignored)) throw FileError(path, "this is a folder. Name a file in it.");
    std::ifstream file(path, std::ios::binary);
    if (!file) throw FileError(path, fmt::format("cannot be opened ({}). Check the name.", last_system_error()));

    std::string bytes;
    std::array<char, 16384> piece{};
    while (file) {
        file.read(piece.data(), piece.size());
        bytes.append(piece.data(), static_cast<std::size_t>(file.gcount()));
        if (bytes.size() > max_bytes)
            throw FileError(path, fmt::format("is longer than {} bytes. Check that it is the right file.", max_bytes));
    }
    if (file.bad()) throw FileError(path, fmt::format("cannot be read ({}).", last_system_error()));
    return bytes;
}

std::string decode_text(std::string_view bytes, const fs::path& path) {
    std::string text = with_lf_line_ends(to_utf8(bytes));
    if (const std::size_t zero = text.find('\0'); zero != std::string::npos) {
        const auto line = 1 + std::ranges::count(std::string_view(text).substr(0, zero), '\n');
        throw FileError(path, static_cast<int>(line), "this is not text. Save it as plain text, in UTF-8.");
    }
    return text;
}

std::string read_text(const fs::path& path, std::size_t max_bytes) {
    return decode_text(read_bytes(path, max_bytes), path);
}

std::vector<std::filesystem::path> list_files(const std::filesystem::path& folder, std::string_view extension) {
    std::error_code missing;
    std::vector<std::filesystem::path> files;
    for (const std::filesystem::directory_entry& entry : std::filesystem::directory_iterator(folder, missing))
        if (lower_case(entry.path().extension().string()) == extension &&
            !entry.path().filename().string().starts_with('.'))
            files.push_back(entry.path());
    std::ranges::sort(files);
    return files;
}

std::vector<fs::path> latest_first(std::vector<fs::path> files) {
    std::error_code vanished;
    std::vector<std::pair<fs::file_time_type, fs::path>> dated;
    dated.reserve(files.size());
    for (const fs::path& file : files) dated.emplace_back(fs::last_write_time(file, vanished), file);
    std::ranges::sort(dated, std::greater<>());
    std::ranges::transform(dated, files.begin(), [](const auto& file) { return file.second; });
    return files;
}

}  // namespace shadowlight
