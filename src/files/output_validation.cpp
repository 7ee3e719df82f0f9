#include "files/output_validation.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <fstream>
#include <vector>

#include "files/file_io.hpp"
#include "files/import/rlg327_file.hpp"
#include "files/map_file.hpp"
#include "files/names.hpp"
#include "files/save_file.hpp"
#include "files/unicode.hpp"

namespace shadowlight::files {
namespace {

constexpr auto kFileKindNames = std::to_array<std::string_view>(
    {"a save", "a replay", "a map", "an RLG327 dungeon", "a trace", "a PNG picture", "a WAV sound"});

std::string first_bytes_of(const std::filesystem::path& path) {
    std::array<char, 256> bytes{};
    std::ifstream file(path, std::ios::binary);
    file.read(bytes.data(), bytes.size());
    return {bytes.data(), static_cast<std::size_t>(file.gcount())};
}

// A map has no mark at its head, so only reading it all can tell. Prose reads as one too, with a thing on every tile.
bool holds_a_map(const std::filesystem::path& path) {
    try {
        const MapFile map = read_draft(path);
        const levels::Level& level = map.level;
        return map.has_start || 2 * (std::ssize(level.items) + std::ssize(level.spawns)) <=
                                    std::ranges::count(level.tiles.values(), levels::Tile::Floor);
    } catch (const FileError&) {
        return false;
    }
}

std::optional<FileKind> detect_file_kind(const std::filesystem::path& path) {
    const std::string opening = first_bytes_of(path);
    const std::string text = decode_bytes(opening).text;
    if (text.starts_with(format_prefix(kSaveFormat))) return FileKind::Save;
    if (text.starts_with(format_prefix(kReplayFormat))) return FileKind::Replay;
    if (text.starts_with(R"({"turn":)")) return FileKind::Trace;
    if (opening.starts_with("\x89PNG")) return FileKind::Picture;
    if (opening.starts_with("RIFF") && opening.find("WAVE") == 8) return FileKind::Sound;
    if (is_rlg327(opening)) return FileKind::Dungeon;
    return holds_a_map(path) ? std::optional(FileKind::Map) : std::nullopt;
}

void validate_kind(const Output& output) {
    std::error_code missing;
    if (std::filesystem::file_size(output.path, missing) == 0 || missing) return;
    const std::optional<FileKind> held = detect_file_kind(output.path);
    if (held == FileKind::Save) refuse_if_newer(first_bytes_of(output.path), output.path, kSaveFormat);
    if (held == output.kind) return;
    throw FileError(output.path, fmt::format("holds {}, and {} would replace it with {}. Give another name.",
                                             held ? name_in(kFileKindNames, *held) : "something else", output.option,
                                             name_in(kFileKindNames, output.kind)));
}

// With those that are written beside them.
std::vector<Output> files_written_by(std::span<const Output> outputs) {
    std::vector<Output> files;
    for (const Output& output : outputs) {
        if (is_stream(output.path)) continue;
        files.push_back(output);
        if (output.kind == FileKind::Save || output.kind == FileKind::Map || output.kind == FileKind::Dungeon)
            files.push_back({output.option + ", as its backup", backup_of(output.path), output.kind});
    }
    return files;
}

void validate_distinct(std::span<const Output> outputs) {
    const std::vector<Output> files = files_written_by(outputs);
    for (auto file = files.begin(); file != files.end(); ++file) {
        const auto refuse_if_same = [&](const std::filesystem::path& other, std::string_view writer) {
            if (is_same_file(file->path, other))
                throw FileError(file->path,
                                fmt::format("would be written both by {} and by {}. Give each its own file.", writer,
                                            file->option));
        };
        for (auto earlier = files.begin(); earlier != file; ++earlier) refuse_if_same(earlier->path, earlier->option);
        for (const Output& output : outputs)
            if (is_stream(output.path)) refuse_if_same(output.path, output.option);
        refuse_if_same("/dev/stdout", "standard output");
        refuse_if_same("/dev/stderr", "standard error");
    }
}

}  // namespace

void validate_outputs(std::span<const Output> outputs) {
    validate_distinct(outputs);
    for (const Output& output : outputs) {
        if (is_stream(output.path)) continue;
        check_writable(output.path);
        validate_kind(output);
    }
}

}  // namespace shadowlight::files
