// The sketches and the words for each shape of creature.
#pragma once

#include "ui/bestiary.hpp"

namespace shadowlight {

// In the words, @ stands for the kind's name, and always follows an article.
Portrait nameless_portrait(std::string_view shape);

}  // namespace shadowlight
