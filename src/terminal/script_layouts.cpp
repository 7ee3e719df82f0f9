#include "terminal/script_layouts.hpp"

#include <algorithm>
#include <cstdlib>

#include "files/text_file.hpp"
#include "files/words.hpp"
#include "ui/draw/utf8.hpp"

namespace shadowlight {
namespace {

constexpr std::size_t kMostLayoutTableBytes = 1 << 16;

bool is_latin_letter(Keystroke key) { return (key >= U'a' && key <= U'z') || (key >= U'A' && key <= U'Z'); }

}  // namespace

ScriptLayouts::ScriptLayouts(const std::filesystem::path& table, std::string_view locale) {
    const std::string text = read_text(table, kMostLayoutTableBytes);
    const std::string_view own_language = locale.substr(0, locale.find_first_of("_.@"));
    int number = 0;
    for (std::string_view rest = text; !rest.empty();) {
        const std::string_view line = trim(take_line(rest));
        ++number;
        if (line.empty() || line.starts_with('#')) continue;
        const std::string_view language = line.substr(0, line.find(' '));
        const std::u32string keys = decode_utf8(trim(line.substr(language.size())));
        if (us_keys_.empty()) {
            us_keys_ = keys;
        } else if (keys.size() != us_keys_.size()) {
            throw FileError(table, number, "a layout must have as many characters as the first");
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

std::string_view locale_name() {
    for (const char* variable : {"LC_ALL", "LC_CTYPE", "LANG"})
        if (const char* name = std::getenv(variable); name != nullptr && *name != '\0') return name;
    return "";
}

}  // namespace shadowlight
