#include "platform/locale.hpp"

#include <langinfo.h>

#include <algorithm>
#include <clocale>
#include <cwchar>
#include <sstream>

#include "platform/system.hpp"

namespace shadowlight::platform {
namespace {

std::string_view first_set(std::initializer_list<const char*> variables) {
    for (const char* variable : variables)
        if (const std::string_view value = environment_variable(variable).value_or(""); !value.empty()) return value;
    return "";
}

}  // namespace

std::string_view locale_name() { return first_set({"LC_ALL", "LC_CTYPE", "LANG"}); }

std::vector<std::string> preferred_languages() {
    std::vector<std::string> languages;
    std::istringstream names{std::string(first_set({"LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"}))};
    for (std::string name; std::getline(names, name, ':');) {
        name = name.substr(0, name.find_first_of(".@/"));
        if (!name.empty()) languages.push_back(name);
        if (const std::size_t territory = name.find('_'); territory != std::string::npos)
            languages.push_back(name.substr(0, territory));
    }
    return languages;
}

bool use_system_locale() {
    return std::setlocale(LC_CTYPE, "") != nullptr && std::string_view(nl_langinfo(CODESET)) == "UTF-8";
}

std::optional<FirstCharacter> first_character_in_locale(std::string_view bytes) {
    const std::string_view codeset = nl_langinfo(CODESET);
    if (codeset == "UTF-8" || codeset == "ANSI_X3.4-1968" || codeset.ends_with("ASCII")) return std::nullopt;
    wchar_t character = 0;
    std::mbstate_t state{};
    const std::size_t length = std::mbrtowc(&character, bytes.data(), bytes.size(), &state);
    if (length == static_cast<std::size_t>(-2)) return FirstCharacter{};
    if (length > bytes.size()) return FirstCharacter{1, static_cast<unsigned char>(bytes[0])};
    return FirstCharacter{std::max<std::size_t>(length, 1), static_cast<char32_t>(character)};
}

}  // namespace shadowlight::platform
