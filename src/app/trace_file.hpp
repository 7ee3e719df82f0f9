#pragma once

#include <filesystem>
#include <fstream>
#include <optional>
#include <string>

namespace shadowlight {

// Writes lines that another program may be reading as they come. With no path it writes nothing. Throws FileError.
class TraceFile {
public:
    explicit TraceFile(std::optional<std::filesystem::path> path);

    bool is_open() const { return path_.has_value(); }
    void write_line(const std::string& line);

private:
    void check() const;

    std::optional<std::filesystem::path> path_;
    std::ofstream stream_;
};

}  // namespace shadowlight
