#include "files/file_format.hpp"

#include <fmt/format.h>

#include "files/file_io.hpp"
#include "files/text.hpp"
#include "files/unicode.hpp"

namespace shadowlight::files {
namespace {

struct FirstLine {
    int version = 0;  // if it is not that of the format
    std::string suffix;
};

// It is judged alone, since a later version need not be text beyond it.
FirstLine first_line_of(std::string_view bytes, const FileFormat& format) {
    constexpr std::size_t kFirstLineBytes = 256;
    const std::string opening = decode_bytes(bytes.substr(0, kFirstLineBytes)).text;
    const std::string prefix = format_prefix(format);
    std::string_view line = std::string_view(opening).substr(0, opening.find_first_of("\r\n"));
    if (!line.starts_with(prefix)) return {};
    line = trim(line.substr(prefix.size()));
    const std::string_view number = line.substr(0, line.find(' '));
    return {parse_int(number).value_or(0), std::string(trim(line.substr(number.size())))};
}

}  // namespace

std::string format_prefix(const FileFormat& format) { return fmt::format("shadowlight {} ", format.name); }

std::string format_line(const FileFormat& format) { return format_prefix(format) + std::to_string(format.version); }

void refuse_if_newer(std::string_view bytes, const std::filesystem::path& path, const FileFormat& format) {
    if (const int version = first_line_of(bytes, format).version; version > format.version)
        throw NewerFileError(path, fmt::format("is a {} of version {}", format.name, version));
}

FormattedText open_format(std::string_view bytes, const std::filesystem::path& path, const FileFormat& format) {
    if (bytes.size() > format.max_bytes)
        throw FileError(path,
                        fmt::format("is longer than {} bytes. Check that it is the right file.", format.max_bytes));
    FirstLine first = first_line_of(bytes, format);
    if (first.version < 1)
        throw FileError(path, 1,
                        fmt::format("this is not a {}, which begins '{}'. Check that it is the right file.",
                                    format.name, format_line(format)));
    refuse_if_newer(bytes, path, format);

    std::string body = decode_text(bytes, path);
    const std::size_t line_end = body.find('\n');
    body.erase(0, line_end == std::string::npos ? line_end : line_end + 1);
    return {first.version, std::move(first.suffix), std::move(body)};
}

}  // namespace shadowlight::files
