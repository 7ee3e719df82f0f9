#include "render/stage_buffers.hpp"

namespace shadowlight {
namespace {

constexpr int kFramesKeptUnseen = 90;

// At fewer pixels to a tile than these, a mesh's rough triangles pass for it.
constexpr float kRoughPropsBelow = 190.0F;
constexpr float kRoughHandBelow = 1000.0F;

// For a struct that is all floats, in attributes of these widths.
void lay_out_floats(std::initializer_list<int> widths, GLsizei stride, GLuint divisor) {
    GLuint attribute = 0;
    std::size_t offset = 0;
    for (const int width : widths) {
        glEnableVertexAttribArray(attribute);
        glVertexAttribPointer(attribute, width, GL_FLOAT, GL_FALSE, stride, buffer_offset(offset));
        glVertexAttribDivisor(attribute++, divisor);
        offset += width * sizeof(float);
    }
}

}  // namespace

MeshBuffer::MeshBuffer() {
    static_assert(sizeof(Vertex) == 18 * sizeof(float));
    glBindVertexArray(layout_.id());
    glBindBuffer(GL_ARRAY_BUFFER, vertices_.id());
    lay_out_floats({3, 3, 3, 3, 3, 3}, sizeof(Vertex), 0);
}

void MeshBuffer::load(const Mesh& mesh, GLenum usage) {
    index_count_ = static_cast<GLsizei>(mesh.indices.size());
    if (index_count_ == 0) return;
    glm::vec3 least = mesh.vertices.front().position;
    glm::vec3 most = least;
    for (const Vertex& vertex : mesh.vertices) {
        least = glm::min(least, vertex.position);
        most = glm::max(most, vertex.position);
    }
    middle_ = 0.5F * (least + most);
    half_size_ = most - middle_;

    glBindVertexArray(layout_.id());
    fill_buffer(GL_ARRAY_BUFFER, vertices_, mesh.vertices, usage);
    std::vector<std::uint32_t> both = mesh.indices;
    both.insert(both.end(), mesh.rough_indices.begin(), mesh.rough_indices.end());
    rough_index_count_ = static_cast<GLsizei>(mesh.rough_indices.size());
    fill_buffer(GL_ELEMENT_ARRAY_BUFFER, indices_, both, usage);
}

void MeshBuffer::draw(bool roughly) const {
    if (index_count_ == 0) return;
    glBindVertexArray(layout_.id());
    glDrawElements(GL_TRIANGLES, roughly ? rough_index_count_ : index_count_, GL_UNSIGNED_INT,
                   buffer_offset(roughly ? index_count_ * sizeof(std::uint32_t) : 0));
}

float MeshBuffer::pixels_per_tile(const CameraUniforms& camera) const {
    return 1.0F / (camera.pixel * glm::distance(middle_, camera.position));
}

bool MeshBuffer::may_show(const CameraUniforms& camera, float range) const {
    const glm::vec3 offset = middle_ - camera.position;
    const auto reaches_inside = [&](glm::vec3 outward, float half_extent) {
        const glm::vec3 inward = camera.forward * half_extent - outward;
        return glm::dot(offset, inward) + glm::dot(half_size_, glm::abs(inward)) > 0.0F;
    };
    return glm::length(offset) < range && reaches_inside(camera.right, camera.half_width) &&
           reaches_inside(-camera.right, camera.half_width) && reaches_inside(camera.down, camera.half_height) &&
           reaches_inside(-camera.down, camera.half_height);
}

StageBuffers::StageBuffers() {
    static_assert(sizeof(Particle) == 11 * sizeof(float));
    glBindVertexArray(particle_layout_.id());
    glBindBuffer(GL_ARRAY_BUFFER, particles_.id());
    lay_out_floats({4, 4, 3}, sizeof(Particle), 1);
}

void StageBuffers::load(const Stage& stage) {
    ++frame_;
    pieces_.clear();
    for (const Piece& piece : stage.pieces) {
        const auto [entry, is_new] = kept_.try_emplace(piece.id);
        if (is_new) entry->second.buffer.load(*piece.mesh, GL_STATIC_DRAW);
        entry->second.last_frame = frame_;
        pieces_.push_back(&entry->second.buffer);
    }
    std::erase_if(kept_, [&](const auto& entry) { return frame_ - entry.second.last_frame > kFramesKeptUnseen; });

    moving_.load(stage.moving, GL_STREAM_DRAW);
    hand_.load(stage.hand, GL_STREAM_DRAW);
    if (apparitions_.size() < stage.apparitions.size()) apparitions_.resize(stage.apparitions.size());
    for (std::size_t index = 0; index < stage.apparitions.size(); ++index)
        apparitions_[index].load(stage.apparitions[index].mesh, GL_STREAM_DRAW);
}

void StageBuffers::draw_props(const CameraUniforms& camera, float range) const {
    moving_.draw();
    for (const MeshBuffer* piece : pieces_)
        if (piece->may_show(camera, range)) piece->draw(piece->pixels_per_tile(camera) < kRoughPropsBelow);
}

void StageBuffers::draw_apparition(std::size_t index, const CameraUniforms& camera) const {
    apparitions_[index].draw(apparitions_[index].pixels_per_tile(camera) < kRoughPropsBelow);
}

void StageBuffers::draw_hand(const CameraUniforms& camera) const {
    hand_.draw(hand_.pixels_per_tile(camera) < kRoughHandBelow);
}

void StageBuffers::draw_particles(std::span<const Particle> particles) const {
    if (particles.empty()) return;
    glBindVertexArray(particle_layout_.id());
    fill_buffer(GL_ARRAY_BUFFER, particles_, particles, GL_STREAM_DRAW);
    glDrawArraysInstanced(GL_TRIANGLE_STRIP, 0, 4, static_cast<GLsizei>(particles.size()));
}

}  // namespace shadowlight
