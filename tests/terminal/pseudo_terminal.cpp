#include "terminal/pseudo_terminal.hpp"

#include <fcntl.h>
#include <poll.h>
#include <sys/ioctl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <chrono>
#include <csignal>
#include <cstdlib>
#include <stdexcept>

namespace shadowlight::terminal {
namespace {

std::vector<char*> pointers_to(std::vector<std::string>& words) {
    std::vector<char*> pointers;
    pointers.reserve(words.size() + 1);
    for (std::string& word : words) pointers.push_back(word.data());
    pointers.push_back(nullptr);
    return pointers;
}

}  // namespace

PseudoTerminal::PseudoTerminal(const ScratchFolder& home, std::vector<std::string> arguments,
                               std::vector<std::string> environment)
    : master_(posix_openpt(O_RDWR | O_NOCTTY | O_CLOEXEC)) {
    if (master_ < 0 || grantpt(master_) != 0 || unlockpt(master_) != 0) throw std::runtime_error("no pseudo-terminal");
    slave_ = open(ptsname(master_), O_RDWR | O_NOCTTY | O_CLOEXEC);
    tcgetattr(slave_, &first_modes_);
    resize(80, 24);

    arguments.insert(arguments.begin(), SHADOWLIGHT_PROGRAM);
    environment.push_back("HOME=" + home.path().string());
    const std::vector<char*> argv = pointers_to(arguments);
    const std::vector<char*> envp = pointers_to(environment);
    child_ = fork();
    if (child_ < 0) throw std::runtime_error("no process");
    if (child_ > 0) return;

    setsid();
    ioctl(slave_, TIOCSCTTY, 0);
    for (const int stream : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO}) dup2(slave_, stream);
    for (const int signal : {SIGINT, SIGQUIT, SIGHUP, SIGTSTP}) std::signal(signal, SIG_DFL);
    const rlimit no_core{};
    setrlimit(RLIMIT_CORE, &no_core);
    if (chdir(home.path().c_str()) == 0) execve(argv.front(), argv.data(), envp.data());
    _exit(127);
}

PseudoTerminal::~PseudoTerminal() {
    if (!status_) {
        kill(child_, SIGKILL);
        waitpid(child_, nullptr, 0);
    }
    close(slave_);
    hang_up();
}

void PseudoTerminal::type(const std::string& keys) const {
    if (write(master_, keys.data(), keys.size()) != std::ssize(keys)) throw std::runtime_error("cannot type");
}

void PseudoTerminal::resize(int columns, int rows) const {
    const winsize size{.ws_row = static_cast<unsigned short>(rows), .ws_col = static_cast<unsigned short>(columns)};
    ioctl(master_, TIOCSWINSZ, &size);
}

void PseudoTerminal::send(int signal) const { kill(child_, signal); }

void PseudoTerminal::hang_up() {
    if (master_ >= 0) close(master_);
    master_ = -1;
}

void PseudoTerminal::wait_until(const std::function<bool()>& has_happened) {
    const auto deadline = std::chrono::steady_clock::now() + std::chrono::minutes(1);
    while (!has_happened()) {
        if (std::chrono::steady_clock::now() > deadline) throw std::runtime_error("waited in vain, after: " + output_);
        read_some(5);
    }
}

void PseudoTerminal::wait_for(const std::string& bytes) {
    wait_until([&] { return output_.find(bytes, awaited_) != std::string::npos; });
    awaited_ = output_.find(bytes, awaited_) + bytes.size();
}

int PseudoTerminal::wait_for_end() {
    wait_until([&] {
        if (int status = 0; !status_ && waitpid(child_, &status, WNOHANG) == child_)
            status_ = WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
        return status_.has_value();
    });
    while (read_some(0)) {
    }
    return *status_;
}

bool PseudoTerminal::has_its_first_modes() const {
    termios modes{};
    return tcgetattr(master_, &modes) == 0 && modes.c_lflag == first_modes_.c_lflag &&
           modes.c_iflag == first_modes_.c_iflag && modes.c_oflag == first_modes_.c_oflag;
}

bool PseudoTerminal::read_some(int milliseconds) {
    pollfd wanted{.fd = master_, .events = POLLIN};
    std::array<char, 4096> bytes{};
    const ssize_t count = poll(&wanted, 1, milliseconds) > 0 ? read(master_, bytes.data(), bytes.size()) : 0;
    if (count > 0) output_.append(bytes.data(), count);
    return count > 0;
}

}  // namespace shadowlight::terminal
