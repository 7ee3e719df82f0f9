#include "files/format_line.hpp"

#include <fmt/format.h>

#include "files/encoding.hpp"
#include "files/text_file.hpp"
#include "files/words.hpp"

namespace shadowlight {

std::string format_line(const FileFormat& format) {
    return fmt::format("shadowlight {} {}", format.name, format.version);
}

FormattedText open_format(std::string_view bytes, const std::filesystem::path& path, const FileFormat& format) {
    if (bytes.size() > format.max_bytes)
        throw FileError(path,
                        fmt::format("is longer than {} bytes. Check that it is the right file.", format.max_bytes));

    // The first line is judged alone, since a later version need not be text beyond it.
    constexpr std::size_t kFirstLineBytes = 256;
    const std::string opening = to_utf8(bytes.substr(0, kFirstLineBytes));
    const std::string prefix = fmt::format("shadowlight {} ", format.name);
    std::string_view line = std::string_view(opening).substr(0, opening.find_first_of("\r\n"));
    const bool is_named = line.starts_with(prefix);
    line = is_named ? trim(line.substr(prefix.size())) : "";
    const std::string_view number = line.substr(0, line.find(' '));
    const std::optional<int> version = whole_number(number);
    if (!version || *version < 1)
        throw FileError(path, 1,
                        fmt::format("this is not a {}, which begins '{}'. Check that it is the right file.",
                                    format.name, format_line(format)));
    if (*version > format.version)
        throw NewerFileError(path, fmt::format("is a {} of version {}", format.name, *version));

    std::string body = decode_text(bytes, path);
    const std::size_t line_end = body.find('\n');
    body.erase(0, line_end == std::string::npos ? line_end : line_end + 1);
    return {std::string(trim(line.substr(number.size()))), std::move(body)};
}

}  // namespace shadowlight
