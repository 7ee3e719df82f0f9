// The grammar is that of ECMA-48, with the departures of xterm, rxvt and the Linux console.
#include "terminal/keystrokes.hpp"

#include <algorithm>
#include <array>
#include <optional>
#include <utility>

#include "files/file_io.hpp"
#include "files/text.hpp"
#include "files/unicode.hpp"
#include "platform/locale.hpp"

namespace shadowlight::terminal {
namespace {

constexpr char kEscapeByte = '\x1B';
constexpr std::string_view kPasteStart = "\x1B[200~";
constexpr std::string_view kPasteEnd = "\x1B[201~";
constexpr std::chrono::milliseconds kLongestGapInSequence{1000};
constexpr std::size_t kKeptEndsOfSequence = 32;  // in bytes: the middle of a long one decides nothing
constexpr std::size_t kUnfinished = 0;

// What common terminals send, whatever TERM says.
// clang-format off
constexpr auto kCommonSequences = std::to_array<std::pair<std::string_view, Keystroke>>({
    {"[A", keystrokes::kUp}, {"[B", keystrokes::kDown}, {"[C", keystrokes::kRight}, {"[D", keystrokes::kLeft},
    {"OA", keystrokes::kUp}, {"OB", keystrokes::kDown}, {"OC", keystrokes::kRight}, {"OD", keystrokes::kLeft},
    {"[H", keystrokes::kHome}, {"OH", keystrokes::kHome}, {"[1~", keystrokes::kHome}, {"[7~", keystrokes::kHome},
    {"[F", keystrokes::kEnd}, {"OF", keystrokes::kEnd}, {"[4~", keystrokes::kEnd}, {"[8~", keystrokes::kEnd},
    {"[5~", keystrokes::kPageUp}, {"[6~", keystrokes::kPageDown},
    {"[E", keystrokes::kCentre}, {"OE", keystrokes::kCentre}, {"[G", keystrokes::kCentre},
    {"OP", keystrokes::kF1}, {"[11~", keystrokes::kF1}, {"[[A", keystrokes::kF1},
});
// clang-format on

// In application mode the number pad sends ESC O and one of the first, for the key of the second.
constexpr std::string_view kKeypadFinals = "pqrstuvwxyjklmnoXM";
constexpr std::u32string_view kKeypadKeys = U"0123456789*+,-./=\n";
static_assert(kKeypadFinals.size() == kKeypadKeys.size());

bool is_byte_within(char byte, char first, char last) { return byte >= first && byte <= last; }

bool is_c1_control(char32_t character) { return character >= 0x80 && character < 0xA0; }

// In the locale's character set or, if that is only ASCII, in UTF-8. A C1 control may also come as a single byte. Any
// other byte that begins no character is no key.
platform::FirstCharacter first_character_of(std::string_view bytes) {
    if (bytes.empty()) return {};
    if (const std::optional<platform::FirstCharacter> first = platform::first_character_in_locale(bytes)) return *first;
    if (const files::FirstCharacter first = files::first_character(bytes); first.is_valid)
        return {first.bytes.size(), first.code};
    if (files::is_unfinished_character(bytes)) return {};
    const auto byte = static_cast<unsigned char>(bytes[0]);
    return {1, is_c1_control(byte) ? byte : keystrokes::kNone};
}

// Each of these is given what follows a sequence's introducer, and returns how much of that belongs to the sequence.

// Parameters and intermediates, and a final byte. A byte that can be none of them cuts it short.
std::optional<std::size_t> length_to_final_byte(std::string_view rest) {
    for (std::size_t at = 0; at < rest.size(); ++at) {
        const bool ends_as_in_rxvt = rest[at] == '$' && at > 0 && rest.find_first_not_of("0123456789") == at;
        if (ends_as_in_rxvt || is_byte_within(rest[at], '@', '~')) return at + 1;
        if (!is_byte_within(rest[at], ' ', '?')) return at;
    }
    return std::nullopt;
}

std::optional<std::size_t> length_if_complete(std::string_view rest, std::size_t length) {
    return rest.size() >= length ? std::optional(length) : std::nullopt;
}

std::optional<std::size_t> length_of_control_sequence(std::string_view rest) {
    if (rest.starts_with('[')) return length_if_complete(rest, 2);  // a function key of the Linux console
    if (rest.starts_with('M')) return length_if_complete(rest, 4);  // an X10 mouse report
    if (!rest.starts_with(kPasteStart.substr(2))) return length_to_final_byte(rest);
    const std::size_t end = rest.find(kPasteEnd);
    return end != std::string_view::npos ? std::optional(end + kPasteEnd.size()) : std::nullopt;
}

// It ends with BEL or ST. Another escape cuts it short, as CAN and SUB do.
std::optional<std::size_t> length_of_control_string(std::string_view rest) {
    for (std::size_t at = 0; at < rest.size();) {
        if (rest[at] == kEscapeByte) {
            if (at + 1 == rest.size()) break;
            return rest[at + 1] == '\\' ? at + 2 : at;
        }
        const auto [length, character] = first_character_of(rest.substr(at));
        if (length == 0) break;
        at += length;
        if (character == U'\a' || character == 0x18 || character == 0x1A || character == 0x9C) return at;
    }
    return std::nullopt;
}

// `introducer` is the character after ESC. Any that introduces nothing was typed with Alt.
std::optional<std::size_t> length_after(char32_t introducer, std::string_view rest) {
    switch (introducer) {
        case U'[': return length_of_control_sequence(rest);
        case U'N':
        case U'O': return rest.starts_with(' ') ? 1 : length_to_final_byte(rest);
        case U']':
        case U'P':
        case U'X':
        case U'^':
        case U'_': return length_of_control_string(rest);
        default: break;
    }
    if (introducer < U' ' || introducer > U'/') return 0;
    for (std::size_t at = 0; at < rest.size(); ++at)
        if (!is_byte_within(rest[at], ' ', '/')) return is_byte_within(rest[at], '0', '~') ? at + 1 : at;
    return std::nullopt;
}

// Of the character or the whole sequence that `bytes` begin with.
std::size_t length_of_first(std::string_view bytes) {
    auto [length, introducer] = first_character_of(bytes);
    if (is_c1_control(introducer)) {
        introducer -= 0x40;
    } else if (introducer != keystrokes::kEscape) {
        return length;
    } else if (bytes.starts_with("\x1B\x1B")) {  // Esc twice, unless it is Alt with a key that sends a sequence
        if (bytes.size() == 2) return kUnfinished;
        if (bytes[2] != '[' && bytes[2] != 'O') return 1;
        const std::size_t inner = length_of_first(bytes.substr(1));
        return inner != kUnfinished ? inner + 1 : kUnfinished;
    } else {
        const platform::FirstCharacter next = first_character_of(bytes.substr(1));
        if (next.length == 0) return kUnfinished;
        length += next.length;
        introducer = next.character;
    }
    const std::optional<std::size_t> rest = length_after(introducer, bytes.substr(length));
    return rest ? length + *rest : kUnfinished;
}

Keystroke keystroke_of_character(char32_t character) {
    if (character == U'\r') return keystrokes::kEnter;
    if (character == 0x7F) return keystrokes::kBackspace;
    return is_c1_control(character) || character >= keystrokes::kUp ? keystrokes::kNone : character;
}

constexpr std::size_t kMostLayoutTableBytes = 1 << 16;

bool is_latin_letter(Keystroke key) { return (key >= U'a' && key <= U'z') || (key >= U'A' && key <= U'Z'); }

}  // namespace

KeyDecoder::KeyDecoder(Sequences listed, std::chrono::milliseconds escape_delay)
    : sequences_(std::move(listed)), escape_delay_(escape_delay) {
    for (const auto& [rest, key] : kCommonSequences) {
        Keystroke& known = sequences_[kEscapeByte + std::string(rest)];
        if (known == keystrokes::kNone) known = key;
    }
    // Descriptions in the line of the VT100 give these keys to other names.
    for (std::size_t index = 0; index < kKeypadFinals.size(); ++index)
        sequences_[{kEscapeByte, 'O', kKeypadFinals[index]}] = kKeypadKeys[index];
}

std::u32string KeyDecoder::take(std::string_view bytes) {
    if (bytes.empty()) return {};
    // Over a slow line, what was taken for Esc may have begun a sequence. Nobody types two keys in one read.
    const bool is_late_rest =
        std::exchange(has_just_given_escape_, false) && bytes.size() > 1 && (bytes[0] == '[' || bytes[0] == 'O');
    if (is_late_rest) unread_ = "\x1B\x1B";  // as if with Alt, so that it means nothing
    unread_ += bytes;
    silence_ = {};

    std::u32string keys;
    std::string_view rest = unread_;
    for (Decoded next = decode(rest); next.length != kUnfinished; next = decode(rest)) {
        if (next.key != keystrokes::kNone) keys += next.key;
        rest.remove_prefix(next.length);
    }
    unread_.erase(0, unread_.size() - rest.size());
    if (unread_.size() > 2 * kKeptEndsOfSequence)
        unread_.erase(kKeptEndsOfSequence, unread_.size() - 2 * kKeptEndsOfSequence);
    return keys;
}

std::u32string KeyDecoder::take_silence(std::chrono::milliseconds time) {
    silence_ = std::min(silence_ + time, std::max(kLongestGapInSequence, escape_delay_));
    if (silence_ >= kLongestGapInSequence) has_just_given_escape_ = false;
    if (unread_.empty() || silence_ < longest_wait(kLongestGapInSequence)) return {};
    std::u32string keys = abandon();
    has_just_given_escape_ = !keys.empty();
    return keys;
}

std::u32string KeyDecoder::take_end_of_line() { return unread_.starts_with(kPasteStart) ? U"" : abandon(); }

// Esc alone, and Alt with a mark, are far likelier than the sequences that begin so.
std::chrono::milliseconds KeyDecoder::longest_wait(std::chrono::milliseconds usual) const {
    const bool may_be_whole =
        unread_.starts_with(kEscapeByte) &&
        (unread_.size() == 1 ||
         (unread_.size() == 2 && (unread_[1] == kEscapeByte || is_byte_within(unread_[1], ' ', '/'))));
    return may_be_whole ? escape_delay_ : usual;
}

KeyDecoder::Decoded KeyDecoder::decode(std::string_view bytes) const {
    if (bytes.empty()) return {};
    for (std::size_t length = 1; length <= bytes.size(); ++length) {
        const std::string_view start = bytes.substr(0, length);
        const auto known = sequences_.lower_bound(start);
        if (known == sequences_.end() || !known->first.starts_with(start)) break;
        if (known->first == start) return {length, known->second};
        if (length == bytes.size()) return {};
    }
    const std::size_t length = length_of_first(bytes);
    const platform::FirstCharacter first = first_character_of(bytes);
    return {length, length == first.length ? keystroke_of_character(first.character) : keystrokes::kNone};
}

std::u32string KeyDecoder::abandon() {
    const std::string bytes = std::exchange(unread_, {});
    std::u32string keys;
    if (bytes.find_first_not_of(kEscapeByte) == std::string::npos) keys.assign(bytes.size(), keystrokes::kEscape);
    return keys;
}

ScriptLayouts::ScriptLayouts(const std::filesystem::path& table, std::string_view locale) {
    const std::string text = files::read_text(table, kMostLayoutTableBytes);
    const std::string_view own_language = locale.substr(0, locale.find_first_of("_.@"));
    int number = 0;
    for (std::string_view rest = text; !rest.empty();) {
        const std::string_view line = files::trim(files::take_line(rest));
        ++number;
        if (line.empty() || line.starts_with('#')) continue;
        const std::string_view language = line.substr(0, line.find(' '));
        const std::u32string keys = files::decode_utf8(files::trim(line.substr(language.size())));
        if (us_keys_.empty()) {
            us_keys_ = keys;
        } else if (keys.size() != us_keys_.size()) {
            throw files::FileError(table, number, "a layout must have as many characters as the first");
        } else {
            layouts_.insert(language == own_language ? layouts_.begin() : layouts_.end(), keys);
        }
    }
}

Keystroke ScriptLayouts::as_on_us_keyboard(Keystroke key) {
    if (is_latin_letter(key)) last_layout_.clear();
    if (key < 0x80) {
        const std::size_t place = last_layout_.find(key);
        return place != std::u32string::npos && is_latin_letter(us_keys_[place]) ? us_keys_[place] : key;
    }
    const auto layout = std::ranges::find_if(
        layouts_, [&](const std::u32string& keys) { return keys.find(key) != std::u32string::npos; });
    if (layout == layouts_.end()) return key;
    last_layout_ = *layout;
    return us_keys_[layout->find(key)];
}

}  // namespace shadowlight::terminal
