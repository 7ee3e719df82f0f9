#include "platform/file_lock.hpp"

#include <fcntl.h>
#include <sys/stat.h>

#include <array>
#include <cerrno>
#include <charconv>
#include <csignal>
#include <string>
#include <utility>

#if defined(_WIN32)
#include <io.h>
#include <share.h>
#else
#include <sys/file.h>
#include <unistd.h>
#endif

namespace shadowlight::platform {

#if defined(_WIN32)

FileLock::FileLock(std::filesystem::path path) : path_(std::move(path)) {
    file_ = _wsopen(path_.c_str(), _O_CREAT | _O_RDWR | _O_TEMPORARY, _SH_DENYRW, _S_IREAD | _S_IWRITE);
    std::error_code ignored;
    is_held_elsewhere_ = file_ < 0 && std::filesystem::exists(path_, ignored);
}

FileLock::~FileLock() {
    if (file_ >= 0) _close(file_);
}

#else

namespace {

std::string host_prefix() {
    std::array<char, 256> name{};
    gethostname(name.data(), name.size() - 1);
    return std::string(name.data()) + ':';
}

// Only a process of this machine can be asked whether it still runs.
bool has_died(const std::string& owner) {
    const std::string host = host_prefix();
    pid_t process = 0;
    if (owner.starts_with(host)) std::from_chars(owner.data() + host.size(), owner.data() + owner.size(), process);
    return process > 0 && kill(process, 0) != 0 && errno == ESRCH;
}

}  // namespace

FileLock::FileLock(std::filesystem::path path) : path_(std::move(path)) {
    while ((file_ = open(path_.c_str(), O_CREAT | O_RDWR | O_CLOEXEC, S_IRUSR | S_IWUSR)) >= 0) {
        if (flock(file_, LOCK_EX | LOCK_NB) != 0) is_held_elsewhere_ = errno == EWOULDBLOCK || !claim_by_link();
        // Its last holder may have removed the file since it was opened here, and then it locks nobody out.
        struct stat status {};
        const bool is_removed = !has_link_ && fstat(file_, &status) == 0 && status.st_nlink == 0;
        if (!is_held_elsewhere_ && !is_removed) return;
        close(std::exchange(file_, -1));
        if (is_held_elsewhere_) return;
    }
}

// For a network disk that has no lock service. Making a link is one step even there, and the link names its maker.
bool FileLock::claim_by_link() {
    std::error_code error;
    if (has_died(std::filesystem::read_symlink(link_path(), error).string()))
        std::filesystem::remove(link_path(), error);
    std::filesystem::create_symlink(host_prefix() + std::to_string(getpid()), link_path(), error);
    has_link_ = !error;
    return error != std::errc::file_exists;
}

FileLock::~FileLock() {
    if (file_ < 0) return;
    unlink(path_.c_str());
    if (has_link_) unlink(link_path().c_str());
    close(file_);
}

#endif

}  // namespace shadowlight::platform
