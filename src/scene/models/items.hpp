#pragma once

#include "cave/modeller.hpp"
#include "rules/mode.hpp"

namespace shadowlight {

// Resting on y = 0, and larger than life, so that it can be told from a few tiles off.
void add_item(const Modeller& model, const Item& item, const Mode& mode);
// What a flat item leans on, so that its face shows to someone standing.
void add_item_rest(const Modeller& model, const Item& item);

}  // namespace shadowlight
