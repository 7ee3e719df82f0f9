#include "input/keyboard_layout.hpp"

#include <utility>

#include "content/words/words.hpp"

namespace shadowlight::input {
namespace {

constexpr int kFewestLettersOfScript = 10;

// Unicode has Latin before Greek, but for one later block; marks such as the euro belong to no script.
// UTF-8 sorts as its characters do.
bool is_of_other_script(std::string_view character) {
    const auto is_within = [&](std::string_view first, std::string_view end) {
        return character >= first && character < end;
    };
    return character >= "\u0370" && !is_within("\u1E00", "\u1F00") && !is_within("\u2010", "\u2200");
}

}  // namespace

std::string control_label(settings::Control control) {
    const bool is_button = settings::device_of(control) == settings::InputDevice::Gamepad;
    const std::string name = settings::standard_name(control);
    const std::string key = (is_button ? "button." : "key.") + name;
    return content::has_words(key) ? content::tr(key) : name;
}

KeyboardLayout::KeyboardLayout(Characters characters) : characters_(std::move(characters)) {
    int other_letters = 0;
    for (const auto& [control, character] : characters_) {
        if (settings::is_shifted(control)) continue;
        other_letters += is_of_other_script(character) ? 1 : 0;
        has_dotless_i_ = has_dotless_i_ || character == "ı";
    }
    is_latin_ = other_letters < kFewestLettersOfScript;
}

char32_t KeyboardLayout::typed_by(settings::Control control) const {
    const auto found = characters_.find(control);
    return found != characters_.end() && found->second.size() == 1 ? static_cast<char32_t>(found->second[0]) : 0;
}

// Keyboards of other scripts carry the US legends too. Those serve for all their keys, since a mark that such a layout
// types on one key is printed, as the US has it, on another.
std::string KeyboardLayout::legend_of(settings::Control control) const {
    const auto found = characters_.find(control);
    if (!is_latin_ || found == characters_.end() || found->second <= " " || is_of_other_script(found->second))
        return control_label(control);
    std::string legend = found->second;
    if (legend == "ı") return "I";
    if (legend == "i" && has_dotless_i_) return "İ";
    if (legend[0] >= 'a' && legend[0] <= 'z') legend[0] = static_cast<char>(legend[0] - 'a' + 'A');
    return legend;
}

}  // namespace shadowlight::input
