#pragma once

#include <termios.h>

#include <string_view>

namespace shadowlight {

// While one exists, a signal that kills the program first restores the terminal's `modes` and sends it `reset_codes`.
// A handler that was already there for SIGINT or SIGTERM still gets the first of each. There can be only one at a time.
class LastRites {
public:
    LastRites(const termios& modes, std::string_view farewell);
    LastRites(const LastRites&) = delete;
    LastRites& operator=(const LastRites&) = delete;
    ~LastRites();
};

}  // namespace shadowlight
