// RLG327 descriptions to be varied.
#pragma once

#include <string>

namespace shadowlight {

inline const std::string monsters_heading = "RLG327 MONSTER DESCRIPTION 1\n";
inline const std::string objects_heading = "RLG327 OBJECT DESCRIPTION 1\n";

inline const std::string verger_entry = R"(BEGIN MONSTER
NAME the verger
SYMB v
COLOR YELLOW BLACK
DESC
He still trims the wicks.
END
.
SPEED 6+1d4
HP 20+2d6
DAM -1+2d4
ABIL SMART PICKUP
RRTY 40
END
)";

inline const std::string censer_entry = R"(BEGIN OBJECT
NAME a censer
TYPE ARMOR
COLOR CYAN RED
HIT 1+0d1
DAM 2+1d6
DODGE 3+0d1
DEF 4+0d1
WEIGHT 5+0d0
SPEED -6+0d1
ATTR 7+0d1
VAL 8+0d1
RRTY 9
ART TRUE
DESC
Still warm.
.
END
)";

// With the first `old_text` changed. Throws if there is none.
inline std::string reworded(std::string text, const std::string& old_text, const std::string& new_text) {
    return text.replace(text.find(old_text), old_text.size(), new_text);
}

}  // namespace shadowlight
