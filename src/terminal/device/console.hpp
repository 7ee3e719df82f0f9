#pragma once

#include <memory>
#include <optional>
#include <string>

#include "terminal/text_block.hpp"

namespace shadowlight::terminal {

struct ConsoleSize {
    int columns = 80;
    std::optional<int> rows;  // nothing in line mode, where the text just runs on
};

// Where text is shown and keys come from.
class Console {
public:
    Console() = default;
    Console(const Console&) = delete;
    Console& operator=(const Console&) = delete;
    virtual ~Console() = default;

    virtual ConsoleSize size() const = 0;
    virtual void show(const TextBlock& block) = 0;
    // The keystrokes that have come. It waits only a moment for any, so that the caller can see to other things.
    virtual std::u32string take_keystrokes() = 0;
    // True once no more can come.
    virtual bool has_closed() const = 0;
};

// The whole terminal, which is put back as it was found however the program ends.
// Throws std::runtime_error if there is none, or it cannot place its cursor.
std::unique_ptr<Console> open_curses_console();

// Plain lines on two file descriptors. A line of input is its keys, and an empty one is Enter.
std::unique_ptr<Console> open_plain_console(int input, int output, int columns);

}  // namespace shadowlight::terminal
