#pragma once

#include <filesystem>

namespace shadowlight::platform {

// A claim that other running copies of the game can see. The system ends it if this copy dies.
class FileLock {
public:
    // Never waits. The file is made for the purpose, and removed afterwards.
    explicit FileLock(std::filesystem::path path);
    FileLock(const FileLock&) = delete;
    FileLock& operator=(const FileLock&) = delete;
    ~FileLock();

    // Whether another had it first. Where nothing can be locked, as on a read-only disk, nobody has.
    bool is_held_elsewhere() const { return is_held_elsewhere_; }

private:
    std::filesystem::path link_path() const { return std::filesystem::path(path_) += ".owner"; }
    bool claim_by_link();

    std::filesystem::path path_;
    int file_ = -1;
    bool has_link_ = false;
    bool is_held_elsewhere_ = false;
};

}  // namespace shadowlight::platform
