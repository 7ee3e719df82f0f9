#pragma once

#include "ui/menus/handbook.hpp"

namespace shadowlight {

// For the help: the whole game in a few lines, without captions.
Chapter advice_on(const Mode& mode);

}  // namespace shadowlight
