#pragma once

#include <filesystem>
#include <span>
#include <string>
#include <vector>

#include <glm/glm.hpp>

#include "render/gl.hpp"

namespace shadowlight {

// A linked pair of shaders. Throws GraphicsError, with the driver's log, if they do not compile.
class Program {
public:
    Program(const std::filesystem::path& vertex_file, const std::filesystem::path& fragment_file,
            const std::vector<std::string>& defines = {});
    Program(const Program&) = delete;
    Program& operator=(const Program&) = delete;
    ~Program() { glDeleteProgram(id_); }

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

}  // namespace shadowlight
