#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

#include "terminal/keystroke.hpp"

namespace shadowlight {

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

// The name of the locale that the environment asks for, whether or not it is installed.
std::string_view locale_name();

}  // namespace shadowlight
