#pragma once

#include <map>
#include <string>

#include "settings/control.hpp"

namespace shadowlight::input {

// Its standard name, in the player's language if it is a word.
std::string control_label(settings::Control control);

// What the keyboard's layout types on each printable key, alone and with Shift, as far as that is known. All is
// UTF-8.
class KeyboardLayout {
public:
    using Characters = std::map<settings::Control, std::string>;

    KeyboardLayout() = default;
    explicit KeyboardLayout(Characters characters);

    const Characters& characters() const { return characters_; }
    // 0 unless it is known, and in ASCII.
    char32_t typed_by(settings::Control control) const;
    // What is printed on an unshifted control, with A to Z as capitals.
    std::string legend_of(settings::Control control) const;

private:
    Characters characters_;
    bool is_latin_ = true;
    bool has_dotless_i_ = false;
};

}  // namespace shadowlight::input
