// The files that a command is to write, checked before it does anything.
#pragma once

#include <cstdint>
#include <filesystem>
#include <span>
#include <string>

namespace shadowlight::files {

enum class FileKind : std::uint8_t { Save, Replay, Map, Dungeon, Trace, Picture, Sound };

struct Output {
    std::string option;  // that names it, for messages
    std::filesystem::path path;
    FileKind kind = FileKind::Save;
};

// Throws FileError, naming the file, if one cannot be written, is the same file as another or as standard output, or
// holds something of another kind. The kind is told by the content. Devices and pipes always pass.
void validate_outputs(std::span<const Output> outputs);

}  // namespace shadowlight::files
