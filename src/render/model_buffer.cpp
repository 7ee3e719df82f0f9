#include "render/model_buffer.hpp"

#include <algorithm>

#include "content/models/posture.hpp"
#include "render/render_target.hpp"

namespace shadowlight::render {
namespace {

constexpr GLint kLastMipLevel = 4;  // in any smaller, an atlas's charts would run together

void declare_model_attributes() {
    using Vertex = content::ModelVertex;
    GLuint attribute = 0;
    const auto declare = [&](std::size_t offset, GLint width, GLenum type) {
        glEnableVertexAttribArray(attribute);
        glVertexAttribPointer(attribute++, width, type, GL_FALSE, sizeof(Vertex), buffer_offset(offset));
    };
    declare(offsetof(Vertex, position), 3, GL_FLOAT);
    declare(offsetof(Vertex, normal), 3, GL_FLOAT);
    declare(offsetof(Vertex, tangent), 4, GL_FLOAT);
    declare(offsetof(Vertex, uv), 2, GL_FLOAT);
    declare(offsetof(Vertex, colour), 3, GL_FLOAT);
    declare(offsetof(Vertex, weights), 4, GL_FLOAT);
    declare(offsetof(Vertex, joints), 4, GL_UNSIGNED_BYTE);
}

glm::vec4 sphere_round(const content::Model& model) {
    const content::Bounds bounds = content::bounds_at_rest(model);
    return {bounds.middle(), 0.5F * glm::distance(bounds.least, bounds.most)};
}

std::vector<content::MaterialMaps> decode_materials(const content::Model* model) {
    std::vector<content::MaterialMaps> maps;
    maps.reserve(model->materials.size());
    for (const content::ModelMaterial& material : model->materials) maps.push_back(decode_maps(*model, material));
    return maps;
}

void load_map(const GlTexture& texture, glm::ivec2 size, std::span<const glm::u8vec4> texels) {
    bind_texture(Sampler::Scratch, GL_TEXTURE_2D, texture);
    set_sampling(GL_TEXTURE_2D, GL_LINEAR, GL_REPEAT);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER,
                    is_on_llvmpipe() ? GL_LINEAR_MIPMAP_NEAREST : GL_LINEAR_MIPMAP_LINEAR);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAX_LEVEL, kLastMipLevel);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, size.x, size.y, 0, GL_RGBA, GL_UNSIGNED_BYTE, texels.data());
    glGenerateMipmap(GL_TEXTURE_2D);
}

content::IndexRange level_within(const content::Primitive& primitive, float error) {
    const auto too_coarse = std::ranges::upper_bound(content::kDetailErrors, std::max(error, 0.0F));
    return primitive.levels.at(too_coarse - content::kDetailErrors.begin() - 1);
}

void draw_range(content::IndexRange range) {
    glDrawElements(GL_TRIANGLES, static_cast<GLsizei>(range.count), GL_UNSIGNED_INT,
                   buffer_offset(range.first * sizeof(std::uint32_t)));
}

}  // namespace

ModelBuffer::ModelBuffer(const content::Model& model)
    : model_(&model),
      sphere_(sphere_round(model)),
      decoding_(std::async(std::launch::async, decode_materials, &model)) {
    glBindVertexArray(layout_.id());
    fill_buffer(GL_ARRAY_BUFFER, vertices_, model.vertices, GL_STATIC_DRAW);
    fill_buffer(GL_ELEMENT_ARRAY_BUFFER, indices_, model.indices, GL_STATIC_DRAW);
    declare_model_attributes();
}

bool ModelBuffer::is_decoded() const {
    return is_loaded() || decoding_.wait_for(std::chrono::seconds(0)) == std::future_status::ready;
}

void ModelBuffer::finish_loading() {
    if (is_loaded()) return;
    for (const content::MaterialMaps& maps : decoding_.get()) {
        const Textures& textures = textures_.emplace_back();
        load_map(textures.colour, maps.size, maps.colour);
        load_map(textures.finish, maps.size, maps.finish);
    }
}

void ModelBuffer::draw(const ShaderProgram& program, float error, glm::vec3 glow) const {
    glBindVertexArray(layout_.id());
    for (const content::Primitive& primitive : model_->primitives) {
        const content::ModelMaterial& material = model_->materials[primitive.material];
        bind_texture(Sampler::ModelColour, GL_TEXTURE_2D, textures_[primitive.material].colour);
        bind_texture(Sampler::ModelFinish, GL_TEXTURE_2D, textures_[primitive.material].finish);
        program.set("emission", glow * material.emission);
        if (material.is_two_sided) glDisable(GL_CULL_FACE);
        draw_range(level_within(primitive, error));
        glEnable(GL_CULL_FACE);
    }
}

void ModelBuffer::draw_outline(float error) const {
    glBindVertexArray(layout_.id());
    for (const content::Primitive& primitive : model_->primitives) {
        const content::IndexRange level = level_within(primitive, error);
        draw_range(error < content::kDetailErrors[2] || level.count < primitive.outline.count ? level
                                                                                              : primitive.outline);
    }
}

}  // namespace shadowlight::render
