// The user's language and character set, as the environment gives them.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace shadowlight::platform {

// "ru_RU.UTF-8", whether or not that locale is installed. Empty if none is named.
std::string_view locale_name();
// The languages that the user would read, best first, each with its territory and then without: "pt_BR", "pt". They
// come from the first that is set of LANGUAGE, LC_ALL, LC_MESSAGES and LANG, whether or not such a locale is installed.
std::vector<std::string> preferred_languages();
// Takes the character set from the environment, and says whether it is UTF-8.
bool use_system_locale();

struct FirstCharacter {
    std::size_t length = 0;  // in bytes; 0 if more are needed
    char32_t character = 0;
};

// In the locale's character set; nothing if that is UTF-8 or only ASCII. A byte that begins no character stands for
// itself. There must be one at least.
std::optional<FirstCharacter> first_character_in_locale(std::string_view bytes);

}  // namespace shadowlight::platform
