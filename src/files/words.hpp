// Reading what people type.
#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace shadowlight {

std::string_view trim_end(std::string_view text);
std::string_view trim(std::string_view text);

// Changes A to Z only, whatever the locale.
std::string lower_case(std::string_view text);

// Nothing unless all of `text` is one whole number.
std::optional<int> whole_number(std::string_view text);

}  // namespace shadowlight
