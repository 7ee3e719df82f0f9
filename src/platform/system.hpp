// Small queries and settings that differ between operating systems.
#pragma once

#include <filesystem>
#include <optional>

namespace shadowlight::platform {

std::filesystem::path executable_path();

std::optional<const char*> environment_variable(const char* name);

// Left alone, glibc keeps the memory of the large scratch pictures that a new level's textures are drawn in.
void tune_allocator();

}  // namespace shadowlight::platform
