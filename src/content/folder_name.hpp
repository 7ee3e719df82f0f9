#pragma once

#include <string>
#include <string_view>

namespace shadowlight::content {

// The folder of a creature or an item, in assets/creatures or assets/items: "Candle Moth" is in candle-moth.
// Digits and letters beyond ASCII are kept.
inline std::string folder_name(std::string_view name) {
    std::string folder(name);
    for (char& letter : folder) {
        if (letter >= 'A' && letter <= 'Z') letter = static_cast<char>(letter - 'A' + 'a');
        const bool is_kept = (letter >= 'a' && letter <= 'z') || (letter >= '0' && letter <= '9') ||
                             static_cast<unsigned char>(letter) >= 0x80;
        if (!is_kept) letter = '-';
    }
    return folder;
}

}  // namespace shadowlight::content
