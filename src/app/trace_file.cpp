#include "app/trace_file.hpp"

#include <cerrno>
#include <system_error>
#include <utility>

#include "files/file_error.hpp"

namespace shadowlight {

TraceFile::TraceFile(std::optional<std::filesystem::path> path) : path_(std::move(path)) {
    if (!path_) return;
    stream_.open(*path_, std::ios::binary);
    check();
}

void TraceFile::write_line(const std::string& line) {
    if (!path_) return;
    stream_ << line << '\n' << std::flush;
    check();
}

void TraceFile::check() const {
    if (stream_) return;
    throw FileError(*path_, "cannot write the trace (" + std::generic_category().message(errno) +
                                "): give --trace a file that can be written");
}

}  // namespace shadowlight
