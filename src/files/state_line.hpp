#pragma once

#include <string>
#include <string_view>

#include "rules/event.hpp"

namespace shadowlight {

// The world and the events that led to it, as one line of JSON with no line end.
// It has a "view" field if `view` is not empty.
std::string state_line(const World& world, const Events& events, std::string_view view = {});

}  // namespace shadowlight
