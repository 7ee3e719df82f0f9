#include "render/model_buffer.hpp"

#include <algorithm>

#include "content/models/posture.hpp"
#include "render/render_target.hpp"

namespace shadowlight::render {
namespace {

constexpr GLint kLastMipLevel = 4;  // in any smaller, an atlas's charts would run together

constexpr float kThinnestLimb = 0.01F;  // in tiles: with more error, a creature far off could vanish
constexpr GLuint kColourAttribute = 4;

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

// In place.
void halve(std::vector<glm::u8vec4>& texels, glm::ivec2& size) {
    const std::size_t width = size.x;
    size /= 2;
    std::size_t to = 0;
    for (std::size_t y = 0; y < static_cast<std::size_t>(size.y); ++y) {
        for (std::size_t from = 2 * y * width; to < (y + 1) * size.x; from += 2) {
            const auto at = [&](std::size_t offset) { return glm::uvec4(texels[from + offset]); };
            texels[to++] = (at(0) + at(1) + at(width) + at(width + 1) + 2U) / 4U;
        }
    }
}

void load_map(const GlTexture& texture, glm::ivec2 size, std::vector<glm::u8vec4> texels) {
    bind_texture(Sampler::Scratch, GL_TEXTURE_2D, texture);
    set_sampling(GL_TEXTURE_2D, GL_LINEAR, GL_REPEAT);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER,
                    is_on_llvmpipe() ? GL_LINEAR_MIPMAP_NEAREST : GL_LINEAR_MIPMAP_LINEAR);
    // Not glGenerateMipmap, for which llvmpipe compiles a shader at every launch.
    for (GLint level = 0;; ++level) {
        glTexImage2D(GL_TEXTURE_2D, level, GL_RGBA8, size.x, size.y, 0, GL_RGBA, GL_UNSIGNED_BYTE, texels.data());
        if (level == kLastMipLevel || std::min(size.x, size.y) == 1)
            return glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAX_LEVEL, level);
        halve(texels, size);
    }
}

// The last whose error is within `error`, or else the first.
std::size_t level_within(std::span<const float> errors, float error) {
    return std::max<std::ptrdiff_t>(std::ranges::upper_bound(errors, error) - errors.begin() - 1, 0);
}

content::IndexRange level_of(const content::Primitive& primitive, float error) {
    return primitive.levels.at(level_within(content::kDetailErrors, error));
}

content::IndexRange outline_of(const content::Primitive& primitive, float error) {
    return primitive.outlines.at(level_within(content::kOutlineErrors, error));
}

// A view is drawn top row first, and so is mirrored itself.
void draw_range(const content::Primitive& primitive, content::IndexRange range) {
    glFrontFace(primitive.is_mirrored ? GL_CCW : GL_CW);
    glDrawElements(GL_TRIANGLES, static_cast<GLsizei>(range.count), GL_UNSIGNED_INT,
                   buffer_offset(range.first * sizeof(std::uint32_t)));
    glFrontFace(GL_CW);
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

    glBindVertexArray(outline_layout_.id());
    glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, indices_.id());
    declare_model_attributes();
    glBindBuffer(GL_ARRAY_BUFFER, outline_colours_.id());
    glVertexAttribPointer(kColourAttribute, 3, GL_FLOAT, GL_FALSE, 0, nullptr);
}

bool ModelBuffer::is_decoded() const {
    return is_loaded() || decoding_.wait_for(std::chrono::seconds(0)) == std::future_status::ready;
}

void ModelBuffer::finish_loading() {
    if (is_loaded()) return;
    std::vector<content::MaterialMaps> materials = decoding_.get();
    fill_buffer(GL_ARRAY_BUFFER, outline_colours_, content::colours_at_vertices(*model_, materials), GL_STATIC_DRAW);
    for (content::MaterialMaps& maps : materials) {
        const Textures& textures = textures_.emplace_back();
        load_map(textures.colour, maps.size, std::move(maps.colour));
        load_map(textures.finish, maps.size, std::move(maps.finish));
    }
}

void ModelBuffer::draw_in_material(const ShaderProgram& program, const content::Primitive& primitive, glm::vec3 glow,
                                   content::IndexRange range) const {
    bind_texture(Sampler::ModelColour, GL_TEXTURE_2D, textures_[primitive.material].colour);
    bind_texture(Sampler::ModelFinish, GL_TEXTURE_2D, textures_[primitive.material].finish);
    program.set("emission", glow * model_->materials[primitive.material].emission);
    if (model_->materials[primitive.material].is_two_sided) glDisable(GL_CULL_FACE);
    draw_range(primitive, range);
    glEnable(GL_CULL_FACE);
}

void ModelBuffer::draw(const ShaderProgram& program, float error, glm::vec3 glow) const {
    glBindVertexArray(layout_.id());
    for (const content::Primitive& primitive : model_->primitives)
        draw_in_material(program, primitive, glow, level_of(primitive, error));
}

void ModelBuffer::draw_seamless(const ShaderProgram& program, float error, glm::vec3 glow) const {
    glBindVertexArray(outline_layout_.id());
    for (const content::Primitive& primitive : model_->primitives)
        draw_in_material(program, primitive, glow, outline_of(primitive, std::min(error, kThinnestLimb)));
}

void ModelBuffer::draw_outline(float error) const {
    glBindVertexArray(layout_.id());
    for (const content::Primitive& primitive : model_->primitives)
        draw_range(primitive,
                   error < content::kOutlineErrors.front() ? level_of(primitive, error) : outline_of(primitive, error));
}

}  // namespace shadowlight::render
