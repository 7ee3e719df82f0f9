// Writing files so that no failure, and no slip of the player's, destroys what they held. What fails throws FileError.
#pragma once

#include <cstdio>
#include <filesystem>
#include <memory>
#include <string_view>

#include "files/file_error.hpp"

namespace shadowlight {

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
void write_safely(const std::filesystem::path& path, std::string_view bytes);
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

}  // namespace shadowlight
