// Owners of OpenGL objects. Each must be destroyed while its context is current: declare it after the window.
#pragma once

#include <glad/gl.h>

#include <span>
#include <stdexcept>
#include <string_view>
#include <utility>

namespace shadowlight::render {

// The driver cannot do what the game needs.
class GraphicsError : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

// NOLINTNEXTLINE(performance-no-int-to-ptr): OpenGL takes an offset into a buffer as a pointer.
inline const void* buffer_offset(std::size_t bytes) { return reinterpret_cast<const void*>(bytes); }

// `Create` and `Destroy` are the addresses of glad's function pointers, which are filled at run time.
template <auto* Create, auto* Destroy>
class GlObject {
public:
    GlObject() { (*Create)(1, &id_); }
    GlObject(GlObject&& other) noexcept : id_(std::exchange(other.id_, 0)) {}
    GlObject& operator=(GlObject&& other) noexcept {
        std::swap(id_, other.id_);  // our old object dies with `other`
        return *this;
    }
    GlObject(const GlObject&) = delete;
    GlObject& operator=(const GlObject&) = delete;
    ~GlObject() { (*Destroy)(1, &id_); }

    GLuint id() const { return id_; }

private:
    GLuint id_ = 0;
};

using GlTexture = GlObject<&glGenTextures, &glDeleteTextures>;
using GlSampler = GlObject<&glGenSamplers, &glDeleteSamplers>;
using GlBuffer = GlObject<&glGenBuffers, &glDeleteBuffers>;
using GlVertexArray = GlObject<&glGenVertexArrays, &glDeleteVertexArrays>;
using GlFramebuffer = GlObject<&glGenFramebuffers, &glDeleteFramebuffers>;

template <std::ranges::contiguous_range Values>
void fill_buffer(GLenum kind, const GlBuffer& buffer, const Values& values, GLenum usage) {
    const std::span all(values);
    glBindBuffer(kind, buffer.id());
    glBufferData(kind, static_cast<GLsizeiptr>(all.size_bytes()), all.data(), usage);
}

// Some shortcuts suit that driver alone, or ask more than OpenGL 3.3 promises. A graphics card has no need of them.
inline bool is_on_llvmpipe() {
    return std::string_view(reinterpret_cast<const char*>(glGetString(GL_RENDERER))).starts_with("llvmpipe");
}

}  // namespace shadowlight::render
