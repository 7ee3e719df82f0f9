#pragma once

#include <glm/glm.hpp>

#include <filesystem>
#include <map>
#include <span>
#include <string>
#include <vector>

#include "render/gl.hpp"

namespace shadowlight::render {

// Of the uniform blocks.
inline constexpr GLuint kFrameBinding = 0;
inline constexpr GLuint kHistoryBinding = 1;
inline constexpr GLuint kLampShadowsBinding = 2;
inline constexpr GLuint kJointsBinding = 3;
inline constexpr GLuint kLastJointsBinding = 4;

// A linked pair of shaders. Throws GraphicsError, with the driver's log, if they do not compile.
class ShaderProgram {
public:
    ShaderProgram(const std::filesystem::path& vertex_file, const std::filesystem::path& fragment_file,
                  const std::vector<std::string>& defines = {});
    ShaderProgram(const ShaderProgram&) = delete;
    ShaderProgram& operator=(const ShaderProgram&) = delete;
    ~ShaderProgram() { glDeleteProgram(id_); }

    void use() const { glUseProgram(id_); }

    // These set a uniform of the program in use. One that the shaders do not read is ignored.
    void set(const char* name, int value) const { glUniform1i(location(name), value); }
    void set(const char* name, float value) const { glUniform1f(location(name), value); }
    void set(const char* name, glm::vec2 value) const { glUniform2fv(location(name), 1, &value.x); }
    void set(const char* name, glm::vec3 value) const { glUniform3fv(location(name), 1, &value.x); }
    void set(const char* name, glm::vec4 value) const { glUniform4fv(location(name), 1, &value.x); }
    void set(const char* name, const glm::mat3& value) const {
        glUniformMatrix3fv(location(name), 1, GL_FALSE, &value[0].x);
    }
    void set(const char* name, const glm::mat4& value) const {
        glUniformMatrix4fv(location(name), 1, GL_FALSE, &value[0].x);
    }
    void set(const char* name, std::span<const glm::vec4> values) const {
        glUniform4fv(location(name), static_cast<GLsizei>(values.size()), &values.data()->x);
    }

private:
    GLint location(const char* name) const { return glGetUniformLocation(id_, name); }

    GLuint id_ = 0;
};

// A shader's text, with each `#include "file"` replaced by that file once, and each of `defines` defined.
// Needs no OpenGL context. Throws GraphicsError if a file is missing.
std::string load_shader_source(const std::filesystem::path& file, std::span<const std::string> defines = {});

// The view's programs. Each is compiled when first used, with its samplers and the frame's uniforms connected.
class ShaderCache {
public:
    explicit ShaderCache(std::filesystem::path folder) : folder_(std::move(folder)) {}

    // For every program that is used from now on.
    void define_for_all(std::vector<std::string> defines) { common_ = std::move(defines); }
    // Names are without their extensions. The program is left in use.
    const ShaderProgram& use(const std::string& vertex, const std::string& fragment,
                             const std::vector<std::string>& defines = {});
    // For a fragment shader that `draw_fullscreen` will run over a whole target.
    const ShaderProgram& use_fullscreen(const std::string& fragment, const std::vector<std::string>& defines = {}) {
        return use("screen", fragment, defines);
    }
    void draw_fullscreen() const;

private:
    std::filesystem::path folder_;
    std::vector<std::string> common_;
    std::map<std::string, ShaderProgram> programs_;
    GlVertexArray no_vertices_;
};

}  // namespace shadowlight::render
