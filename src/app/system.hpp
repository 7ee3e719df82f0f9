// Small queries and settings that differ between operating systems.
#pragma once

#include <filesystem>

namespace shadowlight {

std::filesystem::path executable_path();

bool is_stderr_a_terminal();

// Left alone, glibc keeps the memory of the large scratch pictures that a new level's textures are drawn in.
void give_back_large_blocks_when_freed();

}  // namespace shadowlight
