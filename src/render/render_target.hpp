#pragma once

#include <glm/vec2.hpp>

#include <cstdint>
#include <vector>

#include "render/gl.hpp"

namespace shadowlight::render {

// Each texture has a unit of its own, and the same name in every shader. The last is for setting textures up.
enum class Sampler : GLint {
    Field,
    Blotches,
    Surfaces,
    Cones,
    ShadowMap,
    HazeMap,
    Lattice,
    SurfaceNearest,
    Marks,
    View,
    ViewNearest,
    Drawn,
    LampAmounts,
    LampDirections,
    LampShadowMasks,
    Linings,
    GroundMap,
    TintMap,
    ModelColour,
    ModelFinish,
    // Ultra's.
    Heights,
    ShadowDepths,
    Depths,
    Albedos,
    Normals,
    Motions,
    Indirect,
    Adaptation,
    Scratch
};
static_assert(static_cast<int>(Sampler::Scratch) < 32, "WebGL 2 promises no more units");

void bind_texture(Sampler sampler, GLenum kind, const GlTexture& texture);
// For the texture last bound.
void set_sampling(GLenum kind, GLint filter, GLint wrap);

// While it lives, whatever texture is bound to its sampler is read unfiltered.
class NearestSampler {
public:
    explicit NearestSampler(Sampler sampler);

private:
    GlSampler settings_;
};

inline glm::ivec2 blocks_over(glm::ivec2 size, int block) { return (size + block - 1) / block; }

// A view is drawn as a window keeps its pixels: top row first, and in the format that the driver picks for this.
// Showing it is then a plain copy of memory.
inline constexpr GLint kWindowFormat = GL_RGBA;

// Textures to draw into, and then to read.
class RenderTarget {
public:
    RenderTarget(glm::ivec2 size, const std::vector<GLint>& colour_formats, GLint depth_format = GL_NONE);

    void draw_into() const;
    // To zeros, and to the greatest depth. It is left ready to draw into.
    void clear() const;
    void bind(Sampler sampler, std::size_t colour = 0) const { bind_texture(sampler, GL_TEXTURE_2D, colours_[colour]); }
    // For a sampler2DShadow; or for a sampler2D, where that has a NearestSampler.
    void bind_depth(Sampler sampler) const { bind_texture(sampler, GL_TEXTURE_2D, depth_); }
    // Whole rows: colours with alpha in the highest byte and blue in the lowest, and depths as shares of the largest
    // word.
    void write_colours(int first_row, int rows, const std::uint32_t* pixels) const;
    void write_depths(int first_row, int rows, const std::uint32_t* depths) const;
    // Stretches the first colour over a framebuffer of `size`, which is left ready to draw into.
    void copy_to(GLuint framebuffer, glm::ivec2 size) const;
    // Takes the window's picture, which must be of this size, as its first colour.
    void copy_from_window() const;

    glm::ivec2 size() const { return size_; }
    GLuint framebuffer() const { return framebuffer_.id(); }

private:
    glm::ivec2 size_;
    GlFramebuffer framebuffer_;
    std::vector<GlTexture> colours_;
    GlTexture depth_;
};

// Where finished frames go: the window's own framebuffer, or an OffscreenFrame's.
GLuint output_framebuffer();

// Takes the place of the window's framebuffer while it lives. A driver need not keep the pixels of a hidden window.
class OffscreenFrame {
public:
    explicit OffscreenFrame(glm::ivec2 size);
    OffscreenFrame(const OffscreenFrame&) = delete;
    OffscreenFrame& operator=(const OffscreenFrame&) = delete;
    ~OffscreenFrame();

private:
    RenderTarget target_;
};

}  // namespace shadowlight::render
