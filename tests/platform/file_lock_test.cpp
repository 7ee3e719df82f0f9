#include "platform/file_lock.hpp"

#include <sys/file.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <unistd.h>

#include <cerrno>

#include "support/catch.hpp"
#include "support/scratch_folder.hpp"

#if defined(__linux__)

namespace {

bool has_lock_service = true;

}  // namespace

// Takes the place of the C library's in this program, to stand for a network disk.
extern "C" int flock(int fd, int operation) noexcept {
    if (has_lock_service) return static_cast<int>(syscall(SYS_flock, fd, operation));
    errno = ENOLCK;
    return -1;
}

namespace shadowlight::platform {

TEST_CASE("a lock has one holder, and is free once that has ended or died, with or without a lock service") {
    has_lock_service = GENERATE(false, true);
    const ScratchFolder folder;
    const std::filesystem::path path = folder.path() / "a.lock";
    const pid_t child = fork();
    if (child == 0) _exit(static_cast<int>((new FileLock(path))->is_held_elsewhere()));
    int status = -1;
    waitpid(child, &status, 0);
    CHECK(status == 0);
    {
        const FileLock first(path);
        CHECK_FALSE(first.is_held_elsewhere());
        CHECK(FileLock(path).is_held_elsewhere());
        CHECK(FileLock(path).is_held_elsewhere());
    }
    CHECK(std::filesystem::is_empty(folder.path()));
}

}  // namespace shadowlight::platform

#endif
