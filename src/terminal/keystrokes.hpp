#pragma once

#include <chrono>
#include <filesystem>
#include <map>
#include <string>
#include <string_view>
#include <vector>

namespace shadowlight::terminal {

// The character that a key typed or, beyond all characters, one of those below.
using Keystroke = char32_t;

namespace keystrokes {

inline constexpr Keystroke kNone = 0;  // a key that means nothing to the game
inline constexpr Keystroke kBackspace = U'\b';
inline constexpr Keystroke kTab = U'\t';
inline constexpr Keystroke kEnter = U'\n';
inline constexpr Keystroke kEscape = 0x1B;

inline constexpr Keystroke kUp = 0x110000;
inline constexpr Keystroke kDown = kUp + 1;
inline constexpr Keystroke kLeft = kUp + 2;
inline constexpr Keystroke kRight = kUp + 3;
inline constexpr Keystroke kHome = kUp + 4;
inline constexpr Keystroke kEnd = kUp + 5;
inline constexpr Keystroke kPageUp = kUp + 6;
inline constexpr Keystroke kPageDown = kUp + 7;
inline constexpr Keystroke kCentre = kUp + 8;  // of the number pad
inline constexpr Keystroke kF1 = kUp + 9;

}  // namespace keystrokes

// Makes keystrokes of the bytes that a terminal sends, however they are split among reads. An escape sequence becomes
// the key that it stands for, or nothing.
class KeyDecoder {
public:
    using Sequences = std::map<std::string, Keystroke, std::less<>>;

    static constexpr std::chrono::milliseconds kDefaultEscapeDelay{50};

    // `listed` are the keys of the terminal's own description, which need not follow any standard.
    explicit KeyDecoder(Sequences listed = {}, std::chrono::milliseconds escape_delay = kDefaultEscapeDelay);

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

// A terminal reports characters, not keys. This finds, for a letter of another script, what a US keyboard types with
// the same key, which is printed on that key too.
class ScriptLayouts {
public:
    ScriptLayouts() = default;
    // Where layouts share a letter, that of the `locale`'s language goes first. Throws FileError.
    ScriptLayouts(const std::filesystem::path& table, std::string_view locale);

    // A few layouts have marks on letter keys, so a mark goes by the layout of the last letter.
    Keystroke as_on_us_keyboard(Keystroke key);

private:
    std::u32string us_keys_;
    std::vector<std::u32string> layouts_;  // each in the order of `us_keys_`
    std::u32string last_layout_;           // empty after a Latin letter
};

}  // namespace shadowlight::terminal
