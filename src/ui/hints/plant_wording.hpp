// The words of the hints on a plant, and on the moves that are made in one.
#pragma once

#include "ui/hints/lessons.hpp"

namespace shadowlight {

Hint hint_on_line_of_fire(const Reader& reader);
Hint hint_on_shunner(const Reader& reader);
Hint hint_on_plan(const Reader& reader);
Hint hint_on_crafting(const Reader& reader);
Hint hint_on_seam(const Reader& reader);
Hint hint_on_generator(const Reader& reader);
Hint hint_on_switch(const Reader& reader);
Hint hint_on_leaping(const Reader& reader);
Hint hint_on_throwing(const Reader& reader);
Hint hint_on_bulkhead(const Reader& reader);
Hint hint_on_sprinting(const Reader& reader);

}  // namespace shadowlight
