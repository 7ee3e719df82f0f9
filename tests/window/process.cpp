#include "window/process.hpp"

#include <fcntl.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <chrono>
#include <csignal>
#include <stdexcept>
#include <thread>

#include "support/scratch_folder.hpp"

namespace shadowlight {

Process::Process(Words command, const std::filesystem::path& log) {
    constexpr int kCannotRun = 127;
    std::vector<char*> arguments;
    for (std::string& word : command) arguments.push_back(word.data());
    arguments.push_back(nullptr);

    id_ = fork();
    if (id_ < 0) throw std::runtime_error("cannot start " + command.front());
    if (id_ > 0) return;
    prctl(PR_SET_PDEATHSIG, SIGTERM);
    const int output = creat(log.c_str(), S_IRUSR | S_IWUSR);
    dup2(output, STDOUT_FILENO);
    dup2(output, STDERR_FILENO);
    execvp(arguments.front(), arguments.data());
    _exit(kCannotRun);
}

bool Process::is_running() {
    reap(WNOHANG);
    return !status_;
}

int Process::wait() {
    while (!status_) reap(0);
    return *status_;
}

int Process::stop() {
    if (is_running()) kill(id_, SIGTERM);
    return wait();
}

void Process::reap(int options) {
    int status = 0;
    rusage usage{};
    if (status_ || wait4(id_, &status, options, &usage) != id_) return;
    peak_kilobytes_ = usage.ru_maxrss;
    status_ = WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
}

Finish run_to_end(const Words& command) {
    const ScratchFolder folder;
    const int status = Process(command, folder.path() / "log").wait();
    return {status, folder.read("log")};
}

std::string output_of(const Words& command) {
    const Finish outcome = run_to_end(command);
    if (outcome.status != 0)
        throw std::runtime_error(command.front() + " failed or is not installed: " + outcome.output);
    return outcome.output;
}

void wait_until(const std::string& what, const std::function<bool()>& has_happened) {
    using namespace std::chrono_literals;
    const auto deadline = std::chrono::steady_clock::now() + 120s;
    while (!has_happened()) {
        if (std::chrono::steady_clock::now() > deadline) throw std::runtime_error("gave up waiting for " + what);
        std::this_thread::sleep_for(5ms);
    }
}

}  // namespace shadowlight
