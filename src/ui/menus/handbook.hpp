// What the notebook says of a mode. It goes by the mode's numbers and contents, and so says only what is true of it.
#pragma once

#include <functional>
#include <string>
#include <vector>

#include "rules/mode.hpp"
#include "ui/draw/pen.hpp"

namespace shadowlight {

using PlateSketch = std::function<void(const Pen&)>;

struct Plate {
    PlateSketch sketch;
    std::string caption;
    std::string words;
};

// One page.
struct Chapter {
    std::string heading;
    std::vector<Plate> plates;
};

// For the instructions.
std::vector<Chapter> chapters_on(const Mode& mode);

}  // namespace shadowlight
