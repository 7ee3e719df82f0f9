#include <chrono>
#include <utility>

#include "files/text.hpp"
#include "platform/locale.hpp"
#include "platform/terminal.hpp"
#include "terminal/device/console.hpp"
#include "terminal/keystrokes.hpp"
#include "terminal/text_block.hpp"

namespace shadowlight::terminal {
namespace {

constexpr std::chrono::milliseconds kPlainWait{200};
constexpr std::size_t kLongestInputLine = 4096;  // a longer one is played in parts

class PlainConsole : public Console {
public:
    PlainConsole(int input, int output, int columns) : input_(input), output_(output), columns_(columns) {}

    ConsoleSize size() const override { return {.columns = columns_}; }

    void show(const TextBlock& block) override {
        std::string text;
        for (const TextLine& line : block) text += text_of(line, is_utf8_) + '\n';
        text += '\n';
        has_lost_reader_ = has_lost_reader_ || !platform::write_all(output_, text);
    }

    std::u32string take_keystrokes() override {
        if (!has_whole_line()) read_more();
        if (unread_.empty() || !has_whole_line()) return {};
        const bool ends_line = has_input_ended_ || unread_.find('\n') != std::string::npos;
        std::string_view rest = unread_;
        std::string line(files::take_line(rest));
        unread_ = std::string(rest);
        if (line.ends_with('\r')) line.pop_back();
        const bool is_empty_line = !std::exchange(is_within_line_, !ends_line) && line.empty();
        std::erase(line, '\r');
        std::u32string keys = decode(is_empty_line ? "\n" : line);
        if (ends_line) keys += decoder_.take_end_of_line();
        return keys;
    }

    bool has_closed() const override { return has_lost_reader_ || (has_input_ended_ && unread_.empty()); }

private:
    // A script has no Alt key, so there an Esc that begins no key's sequence is a key like any other.
    std::u32string decode(std::string_view bytes) {
        std::u32string keys;
        std::size_t start = 0;
        for (std::size_t at = 0; is_script_ && at + 1 < bytes.size(); ++at) {
            if (bytes[at] != '\x1B' || bytes[at + 1] == '[' || bytes[at + 1] == 'O') continue;
            keys += decoder_.take(bytes.substr(start, at + 1 - start));
            keys += decoder_.take_end_of_line();
            start = at + 1;
        }
        return keys + decoder_.take(bytes.substr(start));
    }

    bool has_whole_line() const {
        return has_input_ended_ || unread_.size() >= kLongestInputLine || unread_.find('\n') != std::string::npos;
    }

    void read_more() {
        const platform::ReadResult input = platform::read_available(input_, kPlainWait);
        unread_ += input.bytes;
        has_input_ended_ = input.has_ended;
    }

    int input_;
    int output_;
    int columns_;
    bool is_utf8_ = platform::use_system_locale();
    std::string unread_;
    bool is_script_ = !platform::is_terminal(input_);
    KeyDecoder decoder_;
    bool is_within_line_ = false;
    bool has_input_ended_ = false;
    bool has_lost_reader_ = false;
};

}  // namespace

std::unique_ptr<Console> open_plain_console(int input, int output, int columns) {
    return std::make_unique<PlainConsole>(input, output, columns);
}

}  // namespace shadowlight::terminal
