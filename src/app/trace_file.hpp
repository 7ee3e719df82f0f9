#pragma once

#include <filesystem>
#include <optional>
#include <string>

#include "files/safe_write.hpp"

namespace shadowlight {

// Writes lines that another program may be reading as they come. With no path it writes nothing. Throws FileError.
class TraceFile {
public:
    explicit TraceFile(const std::optional<std::filesystem::path>& path) {
        if (path) stream_.emplace(*path);
    }

    bool is_open() const { return stream_.has_value(); }
    void write_line(const std::string& line) {
        if (stream_) stream_->write(line + '\n');
    }

private:
    std::optional<OutputStream> stream_;
};

}  // namespace shadowlight
