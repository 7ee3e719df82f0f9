// Reads a model from a binary glTF file. docs/models.md says what is read, and the limits.
#pragma once

#include "content/models/model.hpp"

namespace shadowlight::content {

inline constexpr std::size_t kMostModelBytes = std::size_t{32} << 20U;
inline constexpr std::size_t kMostModelTriangles = 100'000;
inline constexpr std::size_t kMostModelNodes = 512;
inline constexpr std::size_t kMostModelPrimitives = 128;
inline constexpr std::size_t kMostModelMaterials = 32;

// Both throw files::FileError.
Model read_model(const std::filesystem::path& file);
// `file` is for the messages.
Model parse_model(std::string_view bytes, const std::filesystem::path& file);

}  // namespace shadowlight::content
