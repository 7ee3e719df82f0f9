#include "platform/terminal_guard.hpp"

#include <termios.h>
#include <unistd.h>

#include <array>
#include <csignal>

namespace shadowlight::platform {
namespace {

constexpr std::array kFatalSignals{SIGINT,  SIGTERM, SIGQUIT, SIGABRT, SIGSEGV, SIGBUS,  SIGFPE, SIGILL,
                                   SIGTRAP, SIGSYS,  SIGPIPE, SIGALRM, SIGUSR1, SIGUSR2, SIGXCPU};

// All that the handler needs, since it may neither allocate nor call curses.
struct GuardState {
    termios modes{};
    std::array<char, 256> reset_codes{};
    std::size_t reset_codes_length = 0;
    std::array<struct sigaction, NSIG> previous{};
    std::array<volatile std::sig_atomic_t, NSIG> goes_to_previous{};
    std::array<char, std::size_t{1} << 16U> stack{};  // for when the signal is that the real one has run out
    stack_t previous_stack{};
} guard_state;

void handle_fatal_signal(int signal);

void install_fatal_handler(int signal) {
    struct sigaction action {};
    action.sa_handler = handle_fatal_signal;
    action.sa_flags = SA_ONSTACK | SA_RESTART;
    sigaction(signal, &action, nullptr);
}

void handle_fatal_signal(int signal) {
    if (guard_state.goes_to_previous[signal] != 0) {
        guard_state.goes_to_previous[signal] = 0;
        guard_state.previous[signal].sa_handler(signal);
        guard_state.previous[signal].sa_handler = SIG_DFL;
        return install_fatal_handler(signal);
    }
    [[maybe_unused]] const ssize_t written =
        ::write(STDOUT_FILENO, guard_state.reset_codes.data(), guard_state.reset_codes_length);
    tcsetattr(STDOUT_FILENO, TCSANOW, &guard_state.modes);
    sigaction(signal, &guard_state.previous[signal], nullptr);
    std::raise(signal);
}

}  // namespace

TerminalGuard::TerminalGuard() {
    tcgetattr(STDOUT_FILENO, &guard_state.modes);
    stack_t stack{};
    stack.ss_sp = guard_state.stack.data();
    stack.ss_size = guard_state.stack.size();
    sigaltstack(&stack, &guard_state.previous_stack);

    for (const int signal : kFatalSignals) {
        struct sigaction& previous = guard_state.previous[signal];
        sigaction(signal, nullptr, &previous);
        if (previous.sa_handler == SIG_IGN) continue;
        guard_state.goes_to_previous[signal] =
            (signal == SIGINT || signal == SIGTERM) && previous.sa_handler != SIG_DFL;
        install_fatal_handler(signal);
    }
}

TerminalGuard::~TerminalGuard() {
    for (const int signal : kFatalSignals) sigaction(signal, &guard_state.previous[signal], nullptr);
    sigaltstack(&guard_state.previous_stack, nullptr);
}

void TerminalGuard::set_reset_codes(std::string_view codes) const {
    guard_state.reset_codes_length = codes.copy(guard_state.reset_codes.data(), guard_state.reset_codes.size());
}

}  // namespace shadowlight::platform
