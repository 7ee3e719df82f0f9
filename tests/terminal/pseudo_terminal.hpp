#pragma once

#include <sys/types.h>
#include <termios.h>

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "support/scratch_folder.hpp"

namespace shadowlight::terminal {

// The real program on a real pseudo-terminal of 80x24, with no display and with `home` for the player's folders.
// Whatever waits throws if it has not come about after far longer than the slowest machine should need.
class PseudoTerminal {
public:
    PseudoTerminal(const ScratchFolder& home, std::vector<std::string> arguments,
                   std::vector<std::string> environment = {"TERM=xterm", "LC_ALL=C.UTF-8"});
    PseudoTerminal(const PseudoTerminal&) = delete;
    PseudoTerminal& operator=(const PseudoTerminal&) = delete;
    ~PseudoTerminal();

    void type(const std::string& keys) const;
    void resize(int columns, int rows) const;
    void send(int signal) const;
    // As when the connection is lost.
    void hang_up();

    void wait_until(const std::function<bool()>& has_happened);
    // For them to be written after the last that were waited for.
    void wait_for(const std::string& bytes);
    // Its exit status, or 128 plus the signal that ended it.
    int wait_for_end();

    const std::string& output() const { return output_; }
    bool has_its_first_modes() const;

private:
    bool read_some(int milliseconds);

    int master_ = -1;
    int slave_ = -1;
    termios first_modes_{};
    pid_t child_ = 0;
    std::optional<int> status_;
    std::string output_;
    std::size_t awaited_ = 0;
};

}  // namespace shadowlight::terminal
