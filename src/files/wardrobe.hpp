#pragma once

#include "files/names.hpp"

namespace shadowlight {

// The shapes and voices that a mode's creatures and items may borrow. Where a list is empty, any name is taken.
struct Wardrobe {
    NameList creature_shapes;
    NameList voices;
    NameList item_shapes;
};

}  // namespace shadowlight
