#pragma once

#include <string>
#include <string_view>

namespace shadowlight::ui {

inline constexpr char32_t kReplacementCharacter = 0xFFFD;

// Each broken sequence becomes one kReplacementCharacter.
std::u32string decode_utf8(std::string_view text);
std::string encode_utf8(std::u32string_view characters);

// With its first letter in upper case, if that is an ASCII one.
std::string capitalised(std::string text);

}  // namespace shadowlight::ui
