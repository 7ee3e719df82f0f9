#include "files/text_file.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <fstream>
#include <random>
#include <system_error>

#include "files/disk.hpp"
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

std::error_code write_bytes(const fs::path& path, std::string_view bytes) {
    errno = 0;
    std::ofstream file(path, std::ios::binary);
    file.write(bytes.data(), static_cast<std::streamsize>(bytes.size()));
    file.close();
    return file ? std::error_code() : std::error_code(errno != 0 ? errno : EIO, std::generic_category());
}

std::error_code check_bytes(const fs::path& path, std::string_view bytes) {
    std::string written(bytes.size(), '\0');
    std::ifstream file(path, std::ios::binary);
    file.read(written.data(), static_cast<std::streamsize>(written.size()));
    return file && written == bytes ? std::error_code() : std::make_error_code(std::errc::io_error);
}

// Writes beside the file and then renames, so that no failure, a power cut included, leaves it half written.
std::error_code replace_file(const fs::path& path, std::string_view bytes) {
    fs::path draft = path;
    draft += fmt::format(".{:08x}.part", std::random_device()());
    std::error_code error = write_bytes(draft, bytes);
    if (!error) error = check_bytes(draft, bytes);
    if (!error) error = sync_to_disk(draft);
    std::error_code ignored;
    if (!error && fs::exists(path, ignored)) fs::permissions(draft, fs::status(path, ignored).permissions(), ignored);
    if (!error) fs::rename(draft, path, error);
    if (error) fs::remove(draft, ignored);
    // The new name is kept in the folder, which not every system can sync.
    if (!error) sync_to_disk(fs::absolute(path, ignored).parent_path());
    return error;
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

void write_safely(const fs::path& path, std::string_view bytes) {
    // A link stays a link, and a pipe or a device is written to, not replaced.
    std::error_code missing;
    const fs::path target = fs::canonical(path, missing);
    const fs::path& file = missing ? path : target;
    const bool is_stream = fs::is_other(path, missing);
    if (const std::error_code error = is_stream ? write_bytes(path, bytes) : replace_file(file, bytes))
        throw FileError(path, fmt::format("cannot be written ({}). Check that its folder exists, is yours to write in "
                                          "and has room.",
                                          error.message()));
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

}  // namespace shadowlight
