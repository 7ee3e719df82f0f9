#include "files/file_lock.hpp"

#include <fcntl.h>
#include <sys/stat.h>

#include <cerrno>
#include <utility>

#if defined(_WIN32)
#include <io.h>
#include <share.h>
#else
#include <sys/file.h>
#include <unistd.h>
#endif

namespace shadowlight {

#if defined(_WIN32)

FileLock::FileLock(std::filesystem::path path) : path_(std::move(path)) {
    file_ = _wsopen(path_.c_str(), _O_CREAT | _O_RDWR | _O_TEMPORARY, _SH_DENYRW, _S_IREAD | _S_IWRITE);
    std::error_code ignored;
    is_refused_ = file_ < 0 && std::filesystem::exists(path_, ignored);
}

FileLock::~FileLock() {
    if (file_ >= 0) _close(file_);
}

#else

FileLock::FileLock(std::filesystem::path path) : path_(std::move(path)) {
    while ((file_ = open(path_.c_str(), O_CREAT | O_RDWR | O_CLOEXEC, S_IRUSR | S_IWUSR)) >= 0) {
        is_refused_ = flock(file_, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK;
        // Its last holder may have removed the file since it was opened here, and then it locks nobody out.
        struct stat status {};
        const bool is_removed = fstat(file_, &status) == 0 && status.st_nlink == 0;
        if (!is_refused_ && !is_removed) return;
        close(std::exchange(file_, -1));
        if (is_refused_) return;
    }
}

FileLock::~FileLock() {
    if (file_ < 0) return;
    unlink(path_.c_str());
    close(file_);
}

#endif

}  // namespace shadowlight
