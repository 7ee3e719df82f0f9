// One model in the driver's memory.
#pragma once

#include <future>

#include "content/models/material_maps.hpp"
#include "render/shaders.hpp"

namespace shadowlight::render {

class ModelBuffer {
public:
    // Its images are decoded on another thread. The model must outlive it.
    explicit ModelBuffer(const content::Model& model);

    bool is_decoded() const;
    bool is_loaded() const { return !decoding_.valid(); }
    // Waits for the images, if it must. Throws files::FileError if one is damaged.
    void finish_loading();

    // Round it at rest: its middle, and its radius in w.
    glm::vec4 sphere() const { return sphere_; }
    // Each draws the fewest triangles that stray no more than `error` tiles. `glow` multiplies its materials' emission.
    void draw(const ShaderProgram& program, float error, glm::vec3 glow) const;
    // In far fewer, with the colours of its maps at its vertices.
    void draw_seamless(const ShaderProgram& program, float error, glm::vec3 glow) const;
    // For its depth alone.
    void draw_outline(float error) const;

private:
    struct Textures {
        GlTexture colour;
        GlTexture finish;
    };

    void draw_in_material(const ShaderProgram& program, const content::Primitive& primitive, glm::vec3 glow,
                          content::IndexRange range) const;

    const content::Model* model_;
    glm::vec4 sphere_{};
    GlVertexArray layout_;
    GlVertexArray outline_layout_;
    GlBuffer vertices_;
    GlBuffer outline_colours_;
    GlBuffer indices_;
    std::future<std::vector<content::MaterialMaps>> decoding_;
    std::vector<Textures> textures_;  // for each material
};

}  // namespace shadowlight::render
