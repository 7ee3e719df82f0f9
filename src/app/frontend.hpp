#pragma once

#include <filesystem>
#include <optional>
#include <string>

#include "files/file_io.hpp"
#include "session/session.hpp"

namespace shadowlight::app {

// Where a game is played: the window's client, or a terminal.
class Frontend {
public:
    Frontend() = default;
    Frontend(const Frontend&) = delete;
    Frontend& operator=(const Frontend&) = delete;
    virtual ~Frontend() = default;

    // Puts another game in place of this one. Throws FileError, and changes nothing, if its story cannot be read.
    virtual void load(session::Session session) = 0;
    virtual const rules::World& world() const = 0;
    // The game as it is to be saved.
    virtual files::Snapshot snapshot() const = 0;
};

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
    std::optional<files::OutputStream> stream_;
};

}  // namespace shadowlight::app
