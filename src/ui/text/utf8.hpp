#pragma once

#include <string>

namespace shadowlight::ui {

// With its first letter in upper case.
std::string capitalised(std::string text);

}  // namespace shadowlight::ui
