// The .cave map format, which docs/map-format.md describes.
#pragma once

#include <filesystem>
#include <string>
#include <string_view>

#include "files/map_file.hpp"
#include "levels/annotations.hpp"
#include "levels/signs.hpp"

namespace shadowlight::files {

// Throws FileError. `text` is UTF-8 with LF line ends, and its `path` is for the messages.
MapFile parse_cave(std::string_view text, const std::filesystem::path& path);

// The same, but it need have no start: a room template, or a map that is still being drawn.
MapFile parse_draft(std::string_view text, const std::filesystem::path& path);

std::string format_cave(const MapFile& cave);

// The lines that follow the rows of a .cave file. docs/map-format.md describes them.

bool is_annotation_name(std::string_view name);

class AnnotationReader {
public:
    // `level` is what `rows` make. Both must outlive it.
    AnnotationReader(const levels::Rows& rows, const levels::Level& level, std::filesystem::path path)
        : rows_(rows), level_(level), path_(std::move(path)) {}

    // Throws FileError.
    void read(int line, std::string_view name, std::string_view value);
    levels::Annotations finish() &&;

private:
    void read_covered(Cell cell, std::string_view signs);
    void read_object(Cell cell, std::string_view words);
    void read_room(Cell first, std::string_view words);
    void read_plant_room_label(Cell cell, std::string_view words);
    void read_hardness(Cell cell, std::string_view digits);
    Cell take_cell(std::string_view& words) const;
    char sign_at(Cell cell) const;
    [[noreturn]] void refuse(const std::string& problem) const;

    const levels::Rows& rows_;
    const levels::Level& level_;
    std::filesystem::path path_;
    int line_ = 0;
    std::size_t room_tiles_ = 0;
    levels::Annotations annotations_;
};

// With their line ends. Empty if there are none.
std::string format_annotations(const levels::Annotations& annotations);

}  // namespace shadowlight::files
