#include <poll.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <csignal>
#include <utility>

#include "files/words.hpp"
#include "terminal/characters.hpp"
#include "terminal/device/console.hpp"
#include "terminal/key_decoder.hpp"

namespace shadowlight {
namespace {

constexpr int kPlainWaitMilliseconds = 200;
constexpr std::size_t kLongestInputLine = 4096;  // a longer one is played in parts

class PlainConsole : public Console {
public:
    PlainConsole(int input, int output, int columns) : input_(input), output_(output), columns_(columns) {
        std::signal(SIGPIPE, SIG_IGN);  // the game is still to be saved when its reader has gone
    }

    PrintRoom room() const override { return {.columns = columns_}; }

    void show(const Print& print) override {
        std::string text;
        for (const PrintLine& line : print) text += text_of(line, is_utf8_) + '\n';
        text += '\n';
        for (std::string_view left = text; !left.empty() && !has_lost_reader_;) {
            const ssize_t written = ::write(output_, left.data(), left.size());
            if (written > 0) left.remove_prefix(written);
            has_lost_reader_ = written < 0 && errno != EINTR;
        }
    }

    std::u32string take_keystrokes() override {
        if (!has_whole_line()) read_more();
        if (unread_.empty() || !has_whole_line()) return {};
        const bool ends_line = has_input_ended_ || unread_.find('\n') != std::string::npos;
        std::string_view rest = unread_;
        std::string line(take_line(rest));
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
        pollfd wanted{.fd = input_, .events = POLLIN};
        if (poll(&wanted, 1, kPlainWaitMilliseconds) <= 0) return;
        std::array<char, kLongestInputLine> bytes{};
        const ssize_t count = ::read(input_, bytes.data(), bytes.size());
        if (count > 0) unread_.append(bytes.data(), count);
        has_input_ended_ = count == 0 || (count < 0 && errno != EINTR && errno != EAGAIN);
    }

    int input_;
    int output_;
    int columns_;
    bool is_utf8_ = adopt_locale();
    std::string unread_;
    bool is_script_ = isatty(input_) == 0;
    KeyDecoder decoder_;
    bool is_within_line_ = false;
    bool has_input_ended_ = false;
    bool has_lost_reader_ = false;
};

}  // namespace

std::unique_ptr<Console> open_plain_console(int input, int output, int columns) {
    return std::make_unique<PlainConsole>(input, output, columns);
}

}  // namespace shadowlight
