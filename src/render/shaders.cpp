#include "render/shaders.hpp"

#include <fmt/format.h>

#include <array>
#include <fstream>
#include <set>

#include "render/gl.hpp"
#include "render/render_target.hpp"

namespace shadowlight::render {
namespace {

using DriverLog = std::array<char, 2048>;

void attach_shader(GLuint program, GLenum shader_type, const std::filesystem::path& file,
                   std::span<const std::string> defines) {
    const std::string source = load_shader_source(file, defines);
    const char* text = source.c_str();
    const GLuint shader = glCreateShader(shader_type);
    glShaderSource(shader, 1, &text, nullptr);
    glCompileShader(shader);
    glAttachShader(program, shader);
    glDeleteShader(shader);  // it lives on as long as the program does

    GLint compiled = GL_FALSE;
    glGetShaderiv(shader, GL_COMPILE_STATUS, &compiled);
    if (compiled == GL_TRUE) return;
    DriverLog log{};
    glGetShaderInfoLog(shader, log.size(), nullptr, log.data());
    throw GraphicsError(fmt::format("{}: the graphics driver refused this shader:\n{}", file.string(), log.data()));
}

void link_program(GLuint program, const std::filesystem::path& file) {
    glLinkProgram(program);
    GLint linked = GL_FALSE;
    glGetProgramiv(program, GL_LINK_STATUS, &linked);
    if (linked == GL_TRUE) return;
    DriverLog log{};
    glGetProgramInfoLog(program, log.size(), nullptr, log.data());
    throw GraphicsError(fmt::format("{}: the graphics driver cannot link this shader:\n{}", file.string(), log.data()));
}

constexpr std::string_view kIncludeDirective = "#include \"";

void append_shader_file(const std::filesystem::path& file, std::span<const std::string> defines,
                        std::set<std::filesystem::path>& included, std::string& text) {
    if (!included.insert(file.lexically_normal()).second) return;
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

ShaderProgram::ShaderProgram(const std::filesystem::path& vertex_file, const std::filesystem::path& fragment_file,
                             const std::vector<std::string>& defines)
    : id_(glCreateProgram()) {
    try {
        attach_shader(id_, GL_VERTEX_SHADER, vertex_file, defines);
        attach_shader(id_, GL_FRAGMENT_SHADER, fragment_file, defines);
        link_program(id_, fragment_file);
        for (const auto& [name, binding] : {std::pair("History", kHistoryBinding),
                                            {"LampShadows", kLampShadowsBinding},
                                            {"Joints", kJointsBinding},
                                            {"LastJoints", kLastJointsBinding}})
            if (const GLuint block = glGetUniformBlockIndex(id_, name); block != GL_INVALID_INDEX)
                glUniformBlockBinding(id_, block, binding);
    } catch (const GraphicsError&) {
        glDeleteProgram(id_);
        throw;
    }
}

std::string load_shader_source(const std::filesystem::path& file, std::span<const std::string> defines) {
    std::set<std::filesystem::path> included;
    std::string text;
    append_shader_file(file, defines, included, text);
    return text;
}

const ShaderProgram& ShaderCache::use(const std::string& vertex, const std::string& fragment,
                                      const std::vector<std::string>& defines) {
    static constexpr std::array<const char*, static_cast<std::size_t>(Sampler::Scratch)> kSamplerNames{
        "field",        "blotches",      "surfaces",        "cones",           "shadow_map",
        "haze_map",     "lattice",       "surface_nearest", "marks",           "view",
        "view_nearest", "drawn",         "lamp_amounts",    "lamp_directions", "lamp_shadow_masks",
        "linings",      "ground_map",    "tint_map",        "model_colour",    "model_finish",
        "heights",      "shadow_depths", "depths",          "albedos",         "normals",
        "motions",      "indirect",      "adaptation"};

    std::string key = vertex + ' ' + fragment;
    std::vector<std::string> all = common_;
    all.insert(all.end(), defines.begin(), defines.end());
    for (const std::string& name : all) key += ' ' + name;
    auto found = programs_.find(key);
    if (found == programs_.end()) {
        if (is_on_llvmpipe()) all.emplace_back("ON_LLVMPIPE");
        found = programs_.try_emplace(key, folder_ / (vertex + ".vert"), folder_ / (fragment + ".frag"), all).first;
        found->second.use();
        for (std::size_t unit = 0; unit < kSamplerNames.size(); ++unit)
            found->second.set(kSamplerNames[unit], static_cast<int>(unit));
    }
    found->second.use();
    return found->second;
}

void ShaderCache::draw_fullscreen() const {
    glBindVertexArray(no_vertices_.id());
    glDrawArrays(GL_TRIANGLES, 0, 3);
}

}  // namespace shadowlight::render
