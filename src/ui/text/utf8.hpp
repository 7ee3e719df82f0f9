#pragma once

#include "files/unicode.hpp"

namespace shadowlight::ui {

using files::capitalised;

}  // namespace shadowlight::ui
