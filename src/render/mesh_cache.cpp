#include "render/mesh_cache.hpp"

namespace shadowlight::render {
namespace {

constexpr int kFramesCachedUnused = 90;
constexpr GLuint kFootingAttribute = 15;   // as in shaders/vertex.glsl
constexpr float kGroundUnevenness = 0.4F;  // within a tile

// At fewer pixels to a tile than these, a mesh's rough triangles pass for it.
constexpr float kRoughPropsBelow = 190.0F;
constexpr float kRoughHandBelow = 1000.0F;

// For a struct that is all floats, in attributes of these widths.
void declare_float_attributes(std::initializer_list<int> widths, GLsizei stride, GLuint divisor) {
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
    static_assert(sizeof(terrain::Vertex) == 18 * sizeof(float));
    glBindVertexArray(layout_.id());
    glBindBuffer(GL_ARRAY_BUFFER, vertices_.id());
    declare_float_attributes({3, 3, 3, 3, 3, 3}, sizeof(terrain::Vertex), 0);
}

void MeshBuffer::load(const terrain::Mesh& mesh, GLenum usage, const terrain::Landform& landform, Footing footing) {
    index_count_ = static_cast<GLsizei>(mesh.indices.size());
    if (index_count_ == 0) return;
    glm::vec3 least = mesh.vertices.front().position;
    glm::vec3 most = least;
    for (const terrain::Vertex& vertex : mesh.vertices) {
        least = glm::min(least, vertex.position);
        most = glm::max(most, vertex.position);
    }
    middle_ = 0.5F * (least + most);
    half_size_ = most - middle_ + kGroundUnevenness * terrain::kUp;
    footing_ = {terrain::plan_of(middle_), footing == Footing::Standing, footing != Footing::Draped};
    middle_ = landform.lift(middle_);

    glBindVertexArray(layout_.id());
    fill_buffer(GL_ARRAY_BUFFER, vertices_, mesh.vertices, usage);
    std::vector<std::uint32_t> both = mesh.indices;
    both.insert(both.end(), mesh.lod_indices.begin(), mesh.lod_indices.end());
    rough_index_count_ = static_cast<GLsizei>(mesh.lod_indices.size());
    fill_buffer(GL_ELEMENT_ARRAY_BUFFER, indices_, both, usage);
}

void MeshBuffer::draw(bool low_detail) const {
    if (index_count_ == 0) return;
    glBindVertexArray(layout_.id());
    glVertexAttrib4fv(kFootingAttribute, &footing_.x);
    glDrawElements(GL_TRIANGLES, low_detail ? rough_index_count_ : index_count_, GL_UNSIGNED_INT,
                   buffer_offset(low_detail ? index_count_ * sizeof(std::uint32_t) : 0));
}

float MeshBuffer::pixels_per_tile(const CameraUniforms& camera) const {
    return 1.0F / (camera.pixel * glm::distance(middle_, camera.position));
}

bool MeshBuffer::may_be_visible(const CameraUniforms& camera, float range) const {
    const glm::vec3 offset = middle_ - camera.position;
    const auto reaches_inside = [&](glm::vec3 outward, float half_extent) {
        const glm::vec3 inward = camera.forward * half_extent - outward;
        return glm::dot(offset, inward) + glm::dot(half_size_, glm::abs(inward)) > 0.0F;
    };
    return glm::length(offset) < range && reaches_inside(camera.right, camera.half_width) &&
           reaches_inside(-camera.right, camera.half_width) && reaches_inside(camera.down, camera.half_height) &&
           reaches_inside(-camera.down, camera.half_height);
}

MeshCache::MeshCache() {
    static_assert(sizeof(scene::Particle) == 11 * sizeof(float));
    glBindVertexArray(particle_layout_.id());
    glBindBuffer(GL_ARRAY_BUFFER, particles_.id());
    declare_float_attributes({4, 4, 3}, sizeof(scene::Particle), 1);
}

void MeshCache::load(const scene::RenderList& render_list) {
    ++frame_;
    const terrain::Landform& landform = *render_list.landform;
    pieces_.clear();
    for (const scene::StaticMesh& piece : render_list.static_meshes) {
        const auto [entry, is_new] = cached_.try_emplace(piece.id);
        if (is_new) entry->second.buffer.load(*piece.mesh, GL_STATIC_DRAW, landform, Footing::Draped);
        entry->second.last_frame = frame_;
        pieces_.push_back(&entry->second.buffer);
    }
    std::erase_if(cached_, [&](const auto& entry) { return frame_ - entry.second.last_frame > kFramesCachedUnused; });

    moving_.load(render_list.dynamic_mesh, GL_STREAM_DRAW, landform, Footing::Carried);
    hand_.load(render_list.hand, GL_STREAM_DRAW, landform, Footing::Carried);
    if (mesh_instances_.size() < render_list.mesh_instances.size())
        mesh_instances_.resize(render_list.mesh_instances.size());
    for (std::size_t index = 0; index < render_list.mesh_instances.size(); ++index)
        mesh_instances_[index].load(render_list.mesh_instances[index].mesh, GL_STREAM_DRAW, landform,
                                    Footing::Standing);
}

void MeshCache::draw_props(const CameraUniforms& camera, float range) const {
    moving_.draw();
    for (const MeshBuffer* piece : pieces_)
        if (piece->may_be_visible(camera, range)) piece->draw(piece->pixels_per_tile(camera) < kRoughPropsBelow);
}

void MeshCache::draw_mesh_instance(std::size_t index, const CameraUniforms& camera) const {
    mesh_instances_[index].draw(mesh_instances_[index].pixels_per_tile(camera) < kRoughPropsBelow);
}

void MeshCache::draw_hand(const CameraUniforms& camera) const {
    hand_.draw(hand_.pixels_per_tile(camera) < kRoughHandBelow);
}

void MeshCache::draw_particles(std::span<const scene::Particle> particles) const {
    if (particles.empty()) return;
    glBindVertexArray(particle_layout_.id());
    fill_buffer(GL_ARRAY_BUFFER, particles_, particles, GL_STREAM_DRAW);
    glDrawArraysInstanced(GL_TRIANGLE_STRIP, 0, 4, static_cast<GLsizei>(particles.size()));
}

}  // namespace shadowlight::render
