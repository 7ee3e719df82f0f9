#include "platform/terminal.hpp"

#include <poll.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <csignal>

namespace shadowlight::platform {
namespace {

volatile std::sig_atomic_t suspend_requested = 0;

void request_suspend(int /*signal*/) { suspend_requested = 1; }

}  // namespace

bool is_terminal(int descriptor) { return isatty(descriptor) != 0; }

bool has_hung_up(int descriptor) {
    pollfd input{.fd = descriptor, .events = POLLIN};
    return poll(&input, 1, 0) > 0 && (input.revents & (POLLHUP | POLLERR | POLLNVAL)) != 0;
}

ReadResult read_available(int descriptor, std::chrono::milliseconds wait) {
    pollfd input{.fd = descriptor, .events = POLLIN};
    const int ready = poll(&input, 1, static_cast<int>(wait.count()));
    if (ready <= 0) return {.has_timed_out = ready == 0};
    std::array<char, 4096> bytes{};
    const ssize_t count = read(descriptor, bytes.data(), bytes.size());
    if (count > 0) return {std::string(bytes.data(), count)};
    return {.has_ended = count == 0 || (errno != EINTR && errno != EAGAIN)};
}

bool write_all(int descriptor, std::string_view bytes) {
    while (!bytes.empty()) {
        const ssize_t written = write(descriptor, bytes.data(), bytes.size());
        if (written > 0) bytes.remove_prefix(written);
        if (written < 0 && errno != EINTR) return false;
    }
    return true;
}

SuspendHandler::SuspendHandler() : previous_(std::signal(SIGTSTP, request_suspend)) {}

SuspendHandler::~SuspendHandler() { std::signal(SIGTSTP, previous_); }

bool SuspendHandler::take_request() const {
    if (suspend_requested == 0) return false;
    suspend_requested = 0;
    return true;
}

void SuspendHandler::suspend() const {
    std::signal(SIGTSTP, previous_);
    std::raise(SIGTSTP);
    std::signal(SIGTSTP, request_suspend);
}

}  // namespace shadowlight::platform
