#include "render/program.hpp"

#include <array>

#include <fmt/format.h>

#include "render/shader_source.hpp"

namespace shadowlight {
namespace {

using DriverLog = std::array<char, 2048>;

void attach_shader(GLuint program, GLenum stage, const std::filesystem::path& file,
                   std::span<const std::string> defines) {
    const std::string source = load_shader_source(file, defines);
    const char* text = source.c_str();
    const GLuint shader = glCreateShader(stage);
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

}  // namespace

Program::Program(const std::filesystem::path& vertex_file, const std::filesystem::path& fragment_file,
                 const std::vector<std::string>& defines)
    : id_(glCreateProgram()) {
    try {
        attach_shader(id_, GL_VERTEX_SHADER, vertex_file, defines);
        attach_shader(id_, GL_FRAGMENT_SHADER, fragment_file, defines);
        link_program(id_, fragment_file);
    } catch (const GraphicsError&) {
        glDeleteProgram(id_);
        throw;
    }
}

}  // namespace shadowlight
