#include "terminal/device/last_rites.hpp"

#include <unistd.h>

#include <array>
#include <csignal>

namespace shadowlight {
namespace {

constexpr std::array kDeadlySignals{SIGINT,  SIGTERM, SIGQUIT, SIGABRT, SIGSEGV, SIGBUS,  SIGFPE, SIGILL,
                                    SIGTRAP, SIGSYS,  SIGPIPE, SIGALRM, SIGUSR1, SIGUSR2, SIGXCPU};

// All that the handler needs, since it may neither allocate nor call curses.
struct Rites {
    termios modes{};
    std::array<char, 256> farewell{};
    std::size_t farewell_length = 0;
    std::array<struct sigaction, NSIG> previous{};
    std::array<volatile std::sig_atomic_t, NSIG> is_forgiven{};
    std::array<char, std::size_t{1} << 16U> stack{};  // for when the signal is that the real one has run out
    stack_t previous_stack{};
} rites;

void handle_deadly_signal(int signal);

void watch_for(int signal) {
    struct sigaction action {};
    action.sa_handler = handle_deadly_signal;
    action.sa_flags = SA_ONSTACK | SA_RESTART;
    sigaction(signal, &action, nullptr);
}

void handle_deadly_signal(int signal) {
    if (rites.is_forgiven[signal] != 0) {
        rites.is_forgiven[signal] = 0;
        rites.previous[signal].sa_handler(signal);
        rites.previous[signal].sa_handler = SIG_DFL;
        return watch_for(signal);
    }
    [[maybe_unused]] const ssize_t written = ::write(STDOUT_FILENO, rites.farewell.data(), rites.farewell_length);
    tcsetattr(STDOUT_FILENO, TCSANOW, &rites.modes);
    sigaction(signal, &rites.previous[signal], nullptr);
    std::raise(signal);
}

}  // namespace

LastRites::LastRites(const termios& modes, std::string_view farewell) {
    rites.modes = modes;
    rites.farewell_length = farewell.copy(rites.farewell.data(), rites.farewell.size());
    stack_t stack{};
    stack.ss_sp = rites.stack.data();
    stack.ss_size = rites.stack.size();
    sigaltstack(&stack, &rites.previous_stack);

    for (const int signal : kDeadlySignals) {
        struct sigaction& previous = rites.previous[signal];
        sigaction(signal, nullptr, &previous);
        if (previous.sa_handler == SIG_IGN) continue;
        rites.is_forgiven[signal] = (signal == SIGINT || signal == SIGTERM) && previous.sa_handler != SIG_DFL;
        watch_for(signal);
    }
}

LastRites::~LastRites() {
    for (const int signal : kDeadlySignals) sigaction(signal, &rites.previous[signal], nullptr);
    sigaltstack(&rites.previous_stack, nullptr);
}

}  // namespace shadowlight
