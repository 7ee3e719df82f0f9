// The standard streams, as a terminal or a pipe.
#pragma once

#include <chrono>
#include <string>
#include <string_view>

namespace shadowlight::platform {

inline constexpr int kStandardInput = 0;
inline constexpr int kStandardOutput = 1;
inline constexpr int kStandardError = 2;

bool is_terminal(int descriptor);
bool has_hung_up(int descriptor);

struct ReadResult {
    std::string bytes;  // none if a signal came first
    bool has_timed_out = false;
    bool has_ended = false;
};

// Waits up to `wait` for any bytes.
ReadResult read_available(int descriptor, std::chrono::milliseconds wait);
// False if the reader has gone.
bool write_all(int descriptor, std::string_view bytes);

// While one exists, Ctrl-Z is only noted, so that the program can put the terminal in order before it stops.
class SuspendHandler {
public:
    SuspendHandler();
    SuspendHandler(const SuspendHandler&) = delete;
    SuspendHandler& operator=(const SuspendHandler&) = delete;
    ~SuspendHandler();

    // Whether it has been pressed since the last call.
    bool take_request() const;
    // Returns when the program is continued.
    void suspend() const;

private:
    void (*previous_)(int);
};

}  // namespace shadowlight::platform
