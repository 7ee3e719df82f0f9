#pragma once

#include <filesystem>
#include <span>
#include <string>

namespace shadowlight {

// A shader's text, with each `#include "file"` replaced by that file once, and each of `defines` defined.
// Needs no OpenGL context. Throws GraphicsError if a file is missing.
std::string load_shader_source(const std::filesystem::path& file, std::span<const std::string> defines = {});

}  // namespace shadowlight
