#pragma once

#include <sys/types.h>

#include <filesystem>
#include <functional>
#include <optional>
#include <string>
#include <vector>

namespace shadowlight {

using Words = std::vector<std::string>;

// A program that runs beside the test, and ends with it at the latest.
class Process {
public:
    // Both of its output streams go to the file `log`.
    Process(Words command, const std::filesystem::path& log);
    Process(const Process&) = delete;
    Process& operator=(const Process&) = delete;
    ~Process() { stop(); }

    bool is_running();
    // These return its exit status, or 128 plus the signal that ended it.
    int wait();
    int stop();
    // The most memory that it held, once it has ended.
    long peak_kilobytes() const { return peak_kilobytes_; }

private:
    void reap(int options);

    pid_t id_ = 0;
    std::optional<int> status_;
    long peak_kilobytes_ = 0;
};

struct Finish {
    int status = 0;
    std::string output;

    bool says(const std::string& words) const { return output.find(words) != std::string::npos; }
};

Finish run_to_end(const Words& command);

// Throws if the command fails.
std::string output_of(const Words& command);

// Throws, naming `what`, if it has not come true after far longer than the slowest machine should need.
void wait_until(const std::string& what, const std::function<bool()>& has_happened);

inline Words operator+(Words first, const Words& second) {
    first.insert(first.end(), second.begin(), second.end());
    return first;
}

}  // namespace shadowlight
