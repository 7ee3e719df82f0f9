// All that the game says to the player, by key, from the PO files in assets/words/.
#pragma once

#include <concepts>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace shadowlight::content {

// What fills the placeholder {name}. A number that is named "count" also picks the plural form.
struct Argument {
    Argument(std::string_view placeholder, std::string_view value) : name(placeholder), text(value) {}
    template <std::integral Number>
    Argument(std::string_view placeholder, Number value)
        : name(placeholder), text(std::to_string(value)), number(static_cast<std::int64_t>(value)) {}

    std::string_view name;
    std::string text;
    std::optional<std::int64_t> number;
};

using Arguments = std::vector<Argument>;

// Reads the files, if no lookup has yet, so that a bad one is reported before play begins. Throws FileError.
void load_words();

// The words for a key, in the player's language. Without arguments, they last as long as the program.
// The files are read at the first call. Throws if one is bad, if the key is in none, or if an argument is missing.
const std::string& tr(std::string_view key);
std::string tr(std::string_view key, const Arguments& arguments);

// Likewise, but looks under a msgctxt first.
const std::string& tr_in(std::string_view context, std::string_view key);
std::string tr_in(std::string_view context, std::string_view key, const Arguments& arguments);

// Whether tr, or tr_in, would find the key.
bool has_words(std::string_view key);
bool has_words_in(std::string_view context, std::string_view key);
// Whether the key is under that very msgctxt.
bool has_own_words(std::string_view context, std::string_view key);

// The arguments that the key's words may need, in any language and under any msgctxt.
std::vector<std::string> argument_names(std::string_view key);

}  // namespace shadowlight::content
