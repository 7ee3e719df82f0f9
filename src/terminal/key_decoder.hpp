#pragma once

#include <chrono>
#include <map>
#include <string>
#include <string_view>

#include "terminal/keystroke.hpp"

namespace shadowlight {

// Makes keystrokes of the bytes that a terminal sends, however they are split among reads. An escape sequence becomes
// the key that it stands for, or nothing.
class KeyDecoder {
public:
    using Sequences = std::map<std::string, Keystroke, std::less<>>;

    static constexpr std::chrono::milliseconds kUsualEscapeDelay{50};

    // `listed` are the keys of the terminal's own description, which need not follow any standard.
    explicit KeyDecoder(Sequences listed = {}, std::chrono::milliseconds escape_delay = kUsualEscapeDelay);

    std::u32string take(std::string_view bytes);
    // No byte has come for this much longer. Esc is known by that from the start of a sequence.
    std::u32string take_silence(std::chrono::milliseconds time);
    // For where input comes by the line, which only a paste outlasts.
    std::u32string take_end_of_line();

    // The longest that a wait for bytes may be, if Esc is to be prompt.
    std::chrono::milliseconds longest_wait(std::chrono::milliseconds usual) const;

private:
    struct Decoded {
        std::size_t length = 0;  // in bytes; 0 if more are needed
        Keystroke key = keystrokes::kNone;
    };

    Decoded decode(std::string_view bytes) const;
    std::u32string abandon();

    Sequences sequences_;
    std::chrono::milliseconds escape_delay_;
    std::string unread_;
    std::chrono::milliseconds silence_{};
    bool has_just_given_escape_ = false;
};

}  // namespace shadowlight
