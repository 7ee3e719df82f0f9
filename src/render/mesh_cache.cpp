#include "render/mesh_cache.hpp"

#include <algorithm>

namespace shadowlight::render {
namespace {

constexpr int kFramesCachedUnused = 90;
constexpr GLuint kFirstInstanceAttribute = 6;  // these are as in shaders/vertex.glsl
constexpr GLuint kInstanceAttributes = sizeof(InstanceAttributes) / sizeof(glm::vec4);
constexpr GLuint kLastPositionAttribute = 14;
constexpr GLuint kFootingAttribute = 15;
constexpr float kGroundUnevenness = 0.4F;  // within a tile
constexpr float kLongestMoveInFrame = 0.5F;

// At fewer pixels to a tile than these, a mesh's rough triangles pass for it.
constexpr float kRoughPropsBelow = 190.0F;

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

InstanceAttributes attributes_of(const glm::mat4& transform, glm::vec3 tint) {
    return {glm::mat3x4(glm::transpose(transform)), {tint, 1.0F}};
}

}  // namespace

MeshBuffer::MeshBuffer() {
    static_assert(sizeof(terrain::Vertex) == 18 * sizeof(float));
    glBindVertexArray(layout_.id());
    glBindBuffer(GL_ARRAY_BUFFER, vertices_.id());
    declare_float_attributes({3, 3, 3, 3, 3, 3}, sizeof(terrain::Vertex), 0);
    glEnableVertexAttribArray(kLastPositionAttribute);
    for (GLuint index = 0; index < kInstanceAttributes; ++index)
        glVertexAttribDivisor(kFirstInstanceAttribute + index, 1);
}

void MeshBuffer::load(const terrain::Mesh& mesh, GLenum usage) {
    index_count_ = static_cast<GLsizei>(mesh.indices.size());
    vertex_count_ = index_count_ > 0 ? mesh.vertices.size() : 0;
    if (index_count_ == 0) return;
    glm::vec3 least = mesh.vertices.front().position;
    glm::vec3 most = least;
    for (const terrain::Vertex& vertex : mesh.vertices) {
        least = glm::min(least, vertex.position);
        most = glm::max(most, vertex.position);
    }
    bounds_ = {0.5F * (least + most), 0.5F * (most - least)};

    glBindVertexArray(layout_.id());
    fill_buffer(GL_ARRAY_BUFFER, vertices_, mesh.vertices, usage);
    std::vector<std::uint32_t> both = mesh.indices;
    both.insert(both.end(), mesh.lod_indices.begin(), mesh.lod_indices.end());
    rough_index_count_ = static_cast<GLsizei>(mesh.lod_indices.size());
    fill_buffer(GL_ELEMENT_ARRAY_BUFFER, indices_, both, usage);
}

void MeshBuffer::bind(const MeshBuffer& last) const {
    glBindVertexArray(layout_.id());
    glBindBuffer(GL_ARRAY_BUFFER, last.vertices_.id());
    glVertexAttribPointer(kLastPositionAttribute, 3, GL_FLOAT, GL_FALSE, sizeof(terrain::Vertex), nullptr);
}

void MeshBuffer::draw_triangles(bool low_detail, std::size_t instances) const {
    glDrawElementsInstanced(GL_TRIANGLES, low_detail ? rough_index_count_ : index_count_, GL_UNSIGNED_INT,
                            buffer_offset(low_detail ? index_count_ * sizeof(std::uint32_t) : 0),
                            static_cast<GLsizei>(instances));
}

void MeshBuffer::draw(const MeshBuffer& last, bool low_detail, const InstanceAttributes& instance) const {
    if (index_count_ == 0) return;
    bind(last);
    const std::array values{instance.rows[0], instance.rows[1], instance.rows[2], instance.tint};
    for (GLuint index = 0; index < kInstanceAttributes; ++index) {
        glDisableVertexAttribArray(kFirstInstanceAttribute + index);
        glVertexAttrib4fv(kFirstInstanceAttribute + index, &values[index].x);
    }
    draw_triangles(low_detail, 1);
}

void MeshBuffer::draw_instances(bool low_detail, const GlBuffer& instances, std::size_t first,
                                std::size_t count) const {
    if (index_count_ == 0) return;
    bind(*this);
    glBindBuffer(GL_ARRAY_BUFFER, instances.id());
    for (GLuint index = 0; index < kInstanceAttributes; ++index) {
        glEnableVertexAttribArray(kFirstInstanceAttribute + index);
        glVertexAttribPointer(kFirstInstanceAttribute + index, 4, GL_FLOAT, GL_FALSE, sizeof(InstanceAttributes),
                              buffer_offset(first * sizeof(InstanceAttributes) + index * sizeof(glm::vec4)));
    }
    draw_triangles(low_detail, count);
}

Bounds Bounds::transformed(const glm::mat4& transform) const {
    const glm::mat3 reach(glm::abs(transform[0]), glm::abs(transform[1]), glm::abs(transform[2]));
    return {transform * glm::vec4(middle, 1.0F), reach * half_size};
}

float Bounds::pixels_per_tile(const CameraUniforms& camera) const {
    return 1.0F / (camera.pixel * glm::distance(middle, camera.position));
}

bool Bounds::may_be_visible(const CameraUniforms& camera, float range) const {
    const glm::vec3 offset = middle - camera.position;
    const auto reaches_inside = [&](glm::vec3 outward, float half_extent) {
        const glm::vec3 inward = camera.forward * half_extent - outward;
        return glm::dot(offset, inward) + glm::dot(half_size, glm::abs(inward)) > 0.0F;
    };
    return glm::length(offset) < range && reaches_inside(camera.right, camera.half_width) &&
           reaches_inside(-camera.right, camera.half_width) && reaches_inside(camera.down, camera.half_height) &&
           reaches_inside(-camera.down, camera.half_height);
}

MeshCache::MeshCache() {
    static_assert(sizeof(scene::Particle) == 14 * sizeof(float));
    glBindVertexArray(particle_layout_.id());
    glBindBuffer(GL_ARRAY_BUFFER, particles_.id());
    declare_float_attributes({4, 4, 3, 3}, sizeof(scene::Particle), 1);
}

const MeshCache::CachedMesh& MeshCache::cached(const scene::StaticMesh& mesh, const terrain::Landform& landform) {
    const auto [entry, is_new] = cached_.try_emplace(mesh.id);
    CachedMesh& kept = entry->second;
    if (is_new) {
        kept.buffer.load(*mesh.mesh, GL_STATIC_DRAW);
        kept.in_place = placed(kept.buffer, glm::mat4(1.0F), Footing::Draped, landform);
    }
    kept.last_frame = frame_;
    return kept;
}

const MeshBuffer& MeshCache::streamed(const terrain::Mesh& mesh) {
    MeshBuffer& buffer = streams_.at(frame_ % 2);
    buffer.load(mesh, GL_STREAM_DRAW);
    return buffer;
}

MeshCache::Draw MeshCache::placed(const MeshBuffer& buffer, const glm::mat4& transform, Footing footing,
                                  const terrain::Landform& landform) {
    const Bounds local = buffer.bounds().transformed(transform);
    const Placement placement{&buffer, transform, {0.0F, 0.0F, 0.0F, footing == Footing::Carried}};
    return {placement, placement, {landform.lift(local.middle), local.half_size + kGroundUnevenness * terrain::kUp}};
}

// The scene names nothing, so a thing is taken to be the nearest of the last frame's that has as many vertices.
MeshCache::Draw MeshCache::following(Draw draw, std::span<const Draw> last_frame) {
    float nearest = kLongestMoveInFrame;
    for (const Draw& last : last_frame) {
        const float moved = glm::distance(last.bounds.middle, draw.bounds.middle);
        if (moved >= nearest || last.now.buffer->vertex_count() != draw.now.buffer->vertex_count()) continue;
        nearest = moved;
        draw.last = last.now;
    }
    return draw;
}

void MeshCache::load(const scene::RenderList& render_list, bool keeps_detail) {
    keeps_detail_ = keeps_detail;
    ++frame_;
    const terrain::Landform& landform = *render_list.landform;
    pieces_.clear();
    for (const scene::StaticMesh& piece : render_list.static_meshes)
        pieces_.push_back(&cached(piece, landform).in_place);

    const auto instance_draw = [&](const scene::Instance& instance, Footing footing) {
        Draw draw = placed(cached(instance.mesh, landform).buffer, instance.transform, footing, landform);
        draw.now.tint = instance.tint;
        return draw;
    };
    still_props_.clear();
    for (const scene::Instance& prop : render_list.props) still_props_.push_back(instance_draw(prop, Footing::Draped));
    // By size first, so that the order does not depend on where the meshes are in memory.
    std::ranges::stable_sort(
        still_props_, {}, [](const Draw& prop) { return std::pair(prop.now.buffer->vertex_count(), prop.now.buffer); });

    const std::vector<Draw> last = std::exchange(moving_, {});
    moving_.push_back(
        following(placed(streamed(render_list.dynamic_mesh), glm::mat4(1.0F), Footing::Carried, landform), last));
    for (const scene::Instance& part : render_list.instances)
        moving_.push_back(following(instance_draw(part, Footing::Carried), last));

    std::erase_if(cached_, [&](const auto& entry) { return frame_ - entry.second.last_frame > kFramesCachedUnused; });
}

bool MeshCache::is_rough(const Draw& draw, const CameraUniforms& camera, float below) const {
    return !keeps_detail_ && draw.bounds.pixels_per_tile(camera) < below;
}

void MeshCache::submit(const ShaderProgram& program, const Draw& draw, bool low_detail) {
    program.set("motion", draw.last.transform * glm::inverse(draw.now.transform));
    program.set("last_footing", draw.last.footing);
    glVertexAttrib4fv(kFootingAttribute, &draw.now.footing.x);
    draw.now.buffer->draw(*draw.last.buffer, low_detail, attributes_of(draw.now.transform, draw.now.tint));
}

void MeshCache::draw_still_props(const ShaderProgram& program, const CameraUniforms& camera, float range) const {
    struct Batch {
        const MeshBuffer* buffer;
        bool low_detail;
        std::size_t first;
        std::size_t count = 0;
    };
    std::vector<Batch> batches;
    std::vector<InstanceAttributes> instances;
    for (const bool low_detail : {false, true}) {
        for (const Draw& prop : still_props_) {
            if (!prop.bounds.may_be_visible(camera, range) || is_rough(prop, camera, kRoughPropsBelow) != low_detail)
                continue;
            if (batches.empty() || batches.back().buffer != prop.now.buffer || batches.back().low_detail != low_detail)
                batches.push_back({prop.now.buffer, low_detail, instances.size()});
            ++batches.back().count;
            instances.push_back(attributes_of(prop.now.transform, prop.now.tint));
        }
    }
    if (batches.empty()) return;
    fill_buffer(GL_ARRAY_BUFFER, instances_, instances, GL_STREAM_DRAW);
    program.set("motion", glm::mat4(1.0F));
    program.set("last_footing", glm::vec4(0.0F));
    glVertexAttrib4f(kFootingAttribute, 0.0F, 0.0F, 0.0F, 0.0F);
    for (const Batch& batch : batches)
        batch.buffer->draw_instances(batch.low_detail, instances_, batch.first, batch.count);
}

void MeshCache::draw_props(const ShaderProgram& program, const CameraUniforms& camera, float range) const {
    const auto draw = [&](const Draw& prop) {
        if (prop.bounds.may_be_visible(camera, range)) submit(program, prop, is_rough(prop, camera, kRoughPropsBelow));
    };
    submit(program, moving_.front(), false);  // the dynamic mesh is spread all over the view
    for (const Draw& instance : std::span(moving_).subspan(1)) draw(instance);
    draw_still_props(program, camera, range);
    for (const Draw* piece : pieces_) draw(*piece);
}

void MeshCache::draw_particles(const scene::RenderList& render_list, bool with_dust) const {
    const auto draw = [&](std::span<const scene::Particle> particles) {
        if (particles.empty()) return;
        fill_buffer(GL_ARRAY_BUFFER, particles_, particles, GL_STREAM_DRAW);
        glDrawArraysInstanced(GL_TRIANGLE_STRIP, 0, 4, static_cast<GLsizei>(particles.size()));
    };
    glEnable(GL_BLEND);
    glBlendFuncSeparate(GL_ONE, GL_ONE_MINUS_SRC_ALPHA, GL_ZERO, GL_ONE);  // alpha holds depth
    glDepthMask(GL_FALSE);
    glBindVertexArray(particle_layout_.id());
    draw(render_list.particles);
    if (with_dust) draw(render_list.dust);
    glDepthMask(GL_TRUE);
    glDisable(GL_BLEND);
}

}  // namespace shadowlight::render
