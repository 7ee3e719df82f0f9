// The lines that follow the rows of a .cave file. docs/map-format.md describes them.
#pragma once

#include <filesystem>
#include <string>
#include <string_view>

#include "levels/annotations.hpp"
#include "levels/signs.hpp"

namespace shadowlight {

bool is_annotation_name(std::string_view name);

class AnnotationReader {
public:
    // `level` is what `rows` make. Both must outlive it.
    AnnotationReader(const Rows& rows, const Level& level, std::filesystem::path path)
        : rows_(rows), level_(level), path_(std::move(path)) {}

    // Throws FileError.
    void read(int line, std::string_view name, std::string_view value);
    Annotations finish() &&;

private:
    void read_covered(Cell cell, std::string_view signs);
    void read_object(Cell cell, std::string_view words);
    void read_room(Cell first, std::string_view words);
    void read_bay_label(Cell cell, std::string_view words);
    void read_hardness(Cell cell, std::string_view digits);
    Cell take_cell(std::string_view& words) const;
    char sign_at(Cell cell) const;
    [[noreturn]] void refuse(const std::string& problem) const;

    const Rows& rows_;
    const Level& level_;
    std::filesystem::path path_;
    int line_ = 0;
    std::size_t room_tiles_ = 0;
    Annotations annotations_;
};

// With their line ends. Empty if there are none.
std::string format_annotations(const Annotations& annotations);

}  // namespace shadowlight
