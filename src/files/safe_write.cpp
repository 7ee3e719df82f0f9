#include "files/safe_write.hpp"

#include <fmt/format.h>

#include <cerrno>
#include <fstream>
#include <limits>
#include <random>
#include <system_error>

#include "files/disk.hpp"
#include "files/text_file.hpp"
#include "files/words.hpp"

namespace shadowlight {
namespace {

namespace fs = std::filesystem;

std::error_code error_in_errno() { return {errno != 0 ? errno : EIO, std::generic_category()}; }

[[noreturn]] void refuse_writing(const fs::path& path, std::error_code error) {
    throw FileError(
        path, fmt::format("cannot be written ({}). Check that its folder exists, is yours to write in and has room.",
                          error.message()));
}

std::optional<int> descriptor_named_by(const fs::path& path) {
    std::error_code missing;
    return fs::equivalent(path.parent_path(), "/dev/fd", missing) ? whole_number(path.filename().string())
                                                                  : std::nullopt;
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
    return descriptor ? open_descriptor(*descriptor) : std::fopen(path.string().c_str(), "wb");
}

std::error_code write_bytes(const fs::path& path, std::string_view bytes) {
    errno = 0;
    std::ofstream file(path, std::ios::binary);
    file.write(bytes.data(), static_cast<std::streamsize>(bytes.size()));
    file.close();
    return file ? std::error_code() : error_in_errno();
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
    if (!error) sync_to_disk(path.parent_path());
    return error;
}

}  // namespace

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
    if (fs::exists(status) && ((status.permissions() & kWriting) == fs::perms::none || write_access(target)))
        throw FileError(path, "cannot be written: it is read-only. Give another name.");
    if (const std::error_code refusal = write_access(target.parent_path() / ".")) refuse_writing(path, refusal);
}

void make_folder_for(const fs::path& path) {
    std::error_code error;
    fs::create_directories(path.parent_path(), error);
    if (error) refuse_writing(path, error);
}

void write_safely(const fs::path& path, std::string_view bytes) {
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
        write_safely(backup_of(path), earlier);
    }
    write_safely(path, bytes);
}

fs::path backup_of(const fs::path& path, int number) {
    return fs::path(path) += number == 1 ? ".backup" : fmt::format(".backup-{}", number);
}

OutputStream::OutputStream(fs::path path) : path_(std::move(path)), file_(open_for_writing(path_), std::fclose) {
    if (!file_) refuse_writing(path_, error_in_errno());
}

void OutputStream::write(std::string_view bytes) {
    std::fflush(stdout);  // which may be this very stream
    if (std::fwrite(bytes.data(), 1, bytes.size(), file_.get()) != bytes.size() || std::fflush(file_.get()) != 0)
        refuse_writing(path_, error_in_errno());
}

}  // namespace shadowlight
