#include "files/file_io.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <fstream>
#include <limits>
#include <random>
#include <system_error>

#include "files/text.hpp"
#include "files/unicode.hpp"
#include "platform/disk.hpp"

namespace shadowlight::files {
namespace {

namespace fs = std::filesystem;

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

std::error_code last_error_code() { return {errno != 0 ? errno : EIO, std::generic_category()}; }

[[noreturn]] void refuse_writing(const fs::path& path, std::error_code error) {
    throw FileError(
        path, fmt::format("cannot be written ({}). Check that its folder exists, is yours to write in and has room.",
                          error.message()));
}

std::optional<int> descriptor_named_by(const fs::path& path) {
    std::error_code missing;
    return fs::equivalent(path.parent_path(), "/dev/fd", missing) ? parse_int(path.filename().string()) : std::nullopt;
}

// Where its links lead, whether or not anything is there yet. A descriptor is a link too, but is not followed.
fs::path link_target(const fs::path& path) {
    constexpr int kMostLinks = 40;
    std::error_code ignored;
    fs::path target = fs::absolute(path, ignored);
    for (int link = 0; link < kMostLinks && !descriptor_named_by(target) && fs::is_symlink(target, ignored); ++link)
        target = target.parent_path() / fs::read_symlink(target, ignored);
    return target;
}

// Opened afresh, a descriptor would have a position of its own, and be written over what the program prints.
std::FILE* open_for_writing(const fs::path& path) {
    const std::optional<int> descriptor = descriptor_named_by(link_target(path));
    return descriptor ? platform::open_descriptor(*descriptor) : std::fopen(path.string().c_str(), "wb");
}

std::error_code write_bytes(const fs::path& path, std::string_view bytes) {
    errno = 0;
    std::ofstream file(path, std::ios::binary);
    file.write(bytes.data(), static_cast<std::streamsize>(bytes.size()));
    file.close();
    return file ? std::error_code() : last_error_code();
}

std::error_code check_bytes(const fs::path& path, std::string_view bytes) {
    std::string written(bytes.size(), '\0');
    std::ifstream file(path, std::ios::binary);
    file.read(written.data(), static_cast<std::streamsize>(written.size()));
    return file && written == bytes ? std::error_code() : std::make_error_code(std::errc::io_error);
}

// Writes beside the file and then renames, so that no failure, a power cut included, leaves it half written.
std::error_code replace_file(const fs::path& path, std::string_view bytes) {
    fs::path temporary = path;
    temporary += fmt::format(".{:08x}.part", std::random_device()());
    std::error_code error = write_bytes(temporary, bytes);
    if (!error) error = check_bytes(temporary, bytes);
    if (!error) error = platform::sync_to_disk(temporary);
    std::error_code ignored;
    if (!error && fs::exists(path, ignored))
        fs::permissions(temporary, fs::status(path, ignored).permissions(), ignored);
    if (!error) fs::rename(temporary, path, error);
    if (error) fs::remove(temporary, ignored);
    // The new name is kept in the folder, which not every system can sync.
    if (!error) platform::sync_to_disk(path.parent_path());
    return error;
}

}  // namespace

// Reads a piece at a time, since a pipe has no size to ask for.
std::string read_bytes(const fs::path& path, std::size_t max_bytes) {
    std::error_code ignored;
    if (fs::is_directory(path, ignored)) throw FileError(path, "this is a folder. Name a file in it.");
    std::ifstream file(path, std::ios::binary);
    if (!file)
        throw FileError(path, fmt::format("cannot be opened ({}). Check the name.", last_error_code().message()));

    std::string bytes;
    std::array<char, 16384> piece{};
    while (file) {
        file.read(piece.data(), piece.size());
        bytes.append(piece.data(), static_cast<std::size_t>(file.gcount()));
        if (bytes.size() > max_bytes)
            throw FileError(path, fmt::format("is longer than {} bytes. Check that it is the right file.", max_bytes));
    }
    if (file.bad()) throw FileError(path, fmt::format("cannot be read ({}).", last_error_code().message()));
    return bytes;
}

std::string decode_text(std::string_view bytes, const fs::path& path) {
    const DecodedText decoded = decode_bytes(bytes);
    std::string text = with_lf_line_ends(decoded.text);
    const std::size_t zero = text.find('\0');
    if (zero == std::string::npos && decoded.is_whole) return text;
    const auto line = 1 + std::ranges::count(std::string_view(text).substr(0, zero), '\n');
    throw FileError(path, static_cast<int>(line),
                    zero == std::string::npos ? "a character here is not in UTF-8. Save it as UTF-8."
                                              : "this is not text. Save it as UTF-8 plain text.");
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

std::vector<fs::path> list_folders(const fs::path& folder) {
    std::error_code missing;
    std::vector<fs::path> folders;
    for (const fs::directory_entry& entry : fs::directory_iterator(folder, missing))
        if (entry.is_directory(missing) && !entry.path().filename().string().starts_with('.'))
            folders.push_back(entry.path());
    std::ranges::sort(folders);
    return folders;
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

bool is_stream(const fs::path& path) {
    std::error_code missing;
    return fs::is_other(path, missing) || descriptor_named_by(link_target(path));
}

bool is_same_file(const fs::path& one, const fs::path& other) {
    std::error_code missing;
    if (fs::equivalent(one, other, missing)) return true;
    const fs::path place = fs::weakly_canonical(link_target(one), missing);
    return !place.empty() && place == fs::weakly_canonical(link_target(other), missing);
}

void check_writable(const fs::path& path) {
    if (is_stream(path)) return;
    const fs::path target = link_target(path);
    std::error_code error;
    const fs::file_status status = fs::status(target, error);
    if (!fs::status_known(status)) refuse_writing(path, error);
    if (fs::is_directory(status)) throw FileError(path, "cannot be written: it is a folder. Name a file in it.");
    // Renaming asks only the folder's permission, and the system lets root write anything.
    constexpr fs::perms kWriting = fs::perms::owner_write | fs::perms::group_write | fs::perms::others_write;
    if (fs::exists(status) && ((status.permissions() & kWriting) == fs::perms::none || platform::write_access(target)))
        throw FileError(path, "cannot be written: it is read-only. Give another name.");
    if (const std::error_code refusal = platform::write_access(target.parent_path() / "."))
        refuse_writing(path, refusal);
}

void make_folder_for(const fs::path& path) {
    std::error_code error;
    fs::create_directories(path.parent_path(), error);
    if (error) refuse_writing(path, error);
}

void write_atomically(const fs::path& path, std::string_view bytes) {
    if (is_stream(path)) return OutputStream(path).write(bytes);
    check_writable(path);
    if (const std::error_code error = replace_file(link_target(path), bytes)) refuse_writing(path, error);
}

void write_with_backups(const fs::path& path, std::string_view bytes) {
    check_writable(path);
    std::error_code missing;
    const bool has_content = !is_stream(path) && fs::is_regular_file(path, missing) && !fs::is_empty(path, missing);
    const std::string earlier = has_content ? read_bytes(path, std::numeric_limits<std::size_t>::max()) : "";
    if (has_content && earlier != bytes) {
        for (int number = kMapBackupsKept; number > 1; --number)
            fs::rename(backup_of(path, number - 1), backup_of(path, number), missing);
        write_atomically(backup_of(path), earlier);
    }
    write_atomically(path, bytes);
}

fs::path backup_of(const fs::path& path, int number) {
    return fs::path(path) += number == 1 ? ".backup" : fmt::format(".backup-{}", number);
}

OutputStream::OutputStream(fs::path path) : path_(std::move(path)), file_(open_for_writing(path_), std::fclose) {
    if (!file_) refuse_writing(path_, last_error_code());
}

void OutputStream::write(std::string_view bytes) {
    std::fflush(stdout);  // which may be this very stream
    if (std::fwrite(bytes.data(), 1, bytes.size(), file_.get()) != bytes.size() || std::fflush(file_.get()) != 0)
        refuse_writing(path_, last_error_code());
}

}  // namespace shadowlight::files
