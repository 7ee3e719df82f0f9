// The table that says which machines stand in which rooms of a plant.
#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "files/names.hpp"

namespace shadowlight::content {

// Machines and paints are indices in the lists of names that the reader is given.
struct MachineSetEntry {
    std::vector<std::string> words;
    std::vector<std::size_t> long_machines;
    std::vector<std::size_t> single_machines;
    std::size_t paint = 0;
};

// In the order of the file. There is at least one, and none lacks machines. Throws FileError.
std::vector<MachineSetEntry> read_machine_sets(const std::filesystem::path& path, files::NameList machines,
                                               files::NameList paints);

}  // namespace shadowlight::content
