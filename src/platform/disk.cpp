#include "platform/disk.hpp"

#include <fcntl.h>

#include <cerrno>

#if defined(_WIN32)
#include <io.h>
#else
#include <unistd.h>
#endif

namespace shadowlight::platform {

std::error_code sync_to_disk(const std::filesystem::path& path) {
#if defined(_WIN32)
    const int file = _wopen(path.c_str(), _O_WRONLY);
    const int error = file >= 0 && _commit(file) == 0 ? 0 : errno;
    if (file >= 0) _close(file);
#else
    const int file = open(path.c_str(), O_RDONLY | O_CLOEXEC);
    const int error = file >= 0 && fsync(file) == 0 ? 0 : errno;
    if (file >= 0) close(file);
#endif
    // Some network file systems cannot sync at all, which is no reason to refuse to save on them.
    return {error == EINVAL || error == ENOTSUP ? 0 : error, std::generic_category()};
}

std::error_code write_access(const std::filesystem::path& path) {
#if defined(_WIN32)
    constexpr int kWriting = 2;
    const bool may_write = _waccess(path.c_str(), kWriting) == 0;
#else
    const bool may_write = access(path.c_str(), W_OK) == 0;
#endif
    return {may_write ? 0 : errno, std::generic_category()};
}

std::FILE* open_descriptor(int descriptor) {
#if defined(_WIN32)
    return _fdopen(_dup(descriptor), "wb");
#else
    return fdopen(dup(descriptor), "wb");
#endif
}

}  // namespace shadowlight::platform
