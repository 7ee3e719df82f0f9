#pragma once

#include <string>
#include <vector>

namespace shadowlight {

struct CreatureKind {
    std::string name;  // also picks its shape and its voice
    char sign = 'S';
};

struct BeamRules {
    int angle = 90;  // the whole width, in degrees
    int reach = 10;  // in tiles
};

// A mode at one difficulty: all the numbers that the rules run on. The files are in assets/modes/.
struct Mode {
    std::string name;
    std::string difficulty;
    int level_count = 3;
    int full_sanity = 100;
    int full_power = 100;
    int crank_power = 0;  // 0 where there is no crank
    BeamRules beam;
    std::vector<CreatureKind> creatures;
};

}  // namespace shadowlight
