#include "render/shader_source.hpp"

#include <fstream>
#include <set>

#include <fmt/format.h>

#include "render/gl.hpp"

namespace shadowlight {
namespace {

constexpr std::string_view kIncludeDirective = "#include \"";

void append_shader_file(const std::filesystem::path& file, std::span<const std::string> defines,
                        std::set<std::filesystem::path>& included, std::string& text) {
    if (!included.insert(file).second) return;
    std::ifstream lines(file);
    if (!lines) throw GraphicsError(fmt::format("{}: cannot read this shader; reinstall the game", file.string()));

    for (std::string line; std::getline(lines, line);) {
        if (line.starts_with(kIncludeDirective)) {
            const std::size_t from = kIncludeDirective.size();
            append_shader_file(file.parent_path() / line.substr(from, line.rfind('"') - from), {}, included, text);
            continue;
        }
        text += line + '\n';
        if (!line.starts_with("#version")) continue;
        for (const std::string& name : defines) text += fmt::format("#define {}\n", name);
    }
}

}  // namespace

std::string load_shader_source(const std::filesystem::path& file, std::span<const std::string> defines) {
    std::set<std::filesystem::path> included;
    std::string text;
    append_shader_file(file, defines, included, text);
    return text;
}

}  // namespace shadowlight
