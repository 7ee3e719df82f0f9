#pragma once

#include <string_view>

namespace shadowlight::platform {

// While one exists, a signal that kills the program first gives the terminal back the modes that it had, and sends it
// the reset codes. A handler that was already there for SIGINT or SIGTERM still gets the first of each. There can be
// only one at a time.
class TerminalGuard {
public:
    // Standard output must be a terminal, whose modes have not been changed yet.
    TerminalGuard();
    TerminalGuard(const TerminalGuard&) = delete;
    TerminalGuard& operator=(const TerminalGuard&) = delete;
    ~TerminalGuard();

    void set_reset_codes(std::string_view codes) const;
};

}  // namespace shadowlight::platform
