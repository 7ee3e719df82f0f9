// Reading files, and writing them so that nothing is lost.
#pragma once

#include <cstddef>
#include <cstdio>
#include <filesystem>
#include <memory>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

namespace shadowlight::files {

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

// The file as it is. Throws FileError.
std::string read_bytes(const std::filesystem::path& path, std::size_t max_bytes);

// The file as UTF-8 with LF line ends, from UTF-8 or from UTF-16 with a byte-order mark. Throws FileError.
std::string read_text(const std::filesystem::path& path, std::size_t max_bytes);

// The same for bytes already read; `path` is for the messages.
std::string decode_text(std::string_view bytes, const std::filesystem::path& path);

// Those of a folder that end in `extension` and are not hidden, by name. None if there is no such folder.
std::vector<std::filesystem::path> list_files(const std::filesystem::path& folder, std::string_view extension);
// Likewise, the folders in it.
std::vector<std::filesystem::path> list_folders(const std::filesystem::path& folder);

// By when they were last written.
std::vector<std::filesystem::path> latest_first(std::vector<std::filesystem::path> files);

// Writing files so that no failure, and no slip of the player's, destroys what they held. What fails throws FileError.

inline constexpr int kMapBackupsKept = 5;

// Whether it is a device, a pipe, or a name for an open descriptor such as /dev/stdout. Those are written to as they
// are, and never read or replaced.
bool is_stream(const std::filesystem::path& path);
// Whether writing to one would change the other. Neither need exist yet.
bool is_same_file(const std::filesystem::path& one, const std::filesystem::path& other);

// Refuses a folder, a read-only file, and a place whose folder is missing or may not be written in.
void check_writable(const std::filesystem::path& path);
void make_folder_for(const std::filesystem::path& path);

// Either the file holds all of `bytes`, or it is left as it was. A link stays a link.
void write_atomically(const std::filesystem::path& path, std::string_view bytes);
// The same, and what the file held becomes its backup. Earlier backups move on to .backup-2 and so forth.
void write_with_backups(const std::filesystem::path& path, std::string_view bytes);
// The latest is number 1.
std::filesystem::path backup_of(const std::filesystem::path& path, int number = 1);

// A file that is written a piece at a time, while another program may be reading it.
class OutputStream {
public:
    explicit OutputStream(std::filesystem::path path);

    void write(std::string_view bytes);

private:
    std::filesystem::path path_;
    std::unique_ptr<std::FILE, int (*)(std::FILE*)> file_;
};

}  // namespace shadowlight::files
