#include "content/models/posture.hpp"

#include <algorithm>

namespace shadowlight::content {
namespace {

constexpr float kShortestBone = 1e-4F;

glm::quat quaternion_of(glm::vec4 value) { return {value.w, value.x, value.y, value.z}; }

// Normalised linear blending, by the shorter way round.
glm::quat mixed(glm::quat from, glm::quat to, float share) {
    return glm::normalize(from * (1.0F - share) + to * (glm::dot(from, to) < 0.0F ? -share : share));
}

void blend_channel(const Channel& channel, float seconds, float weight, Transform& local) {
    const auto later =
        static_cast<std::size_t>(std::ranges::upper_bound(channel.times, seconds) - channel.times.begin());
    const std::size_t from = later > 0 ? later - 1 : 0;
    const std::size_t to = channel.is_stepped ? from : std::min(later, channel.times.size() - 1);
    const float share = to > from ? (seconds - channel.times[from]) / (channel.times[to] - channel.times[from]) : 0.0F;
    if (channel.target == Channel::Target::Rotation) {
        const glm::quat key = mixed(quaternion_of(channel.values[from]), quaternion_of(channel.values[to]), share);
        local.rotation = mixed(local.rotation, key, weight);
        return;
    }
    glm::vec3& value = channel.target == Channel::Target::Translation ? local.translation : local.scale;
    value = glm::mix(value, glm::vec3(glm::mix(channel.values[from], channel.values[to], share)), weight);
}

}  // namespace

Posture::Posture(const Model& model) : model_(&model) {
    locals_.reserve(model.nodes.size());
    for (const Node& node : model.nodes) locals_.push_back(node.rest);
}

void Posture::blend(const Clip* clip, float share, float weight) {
    if (clip == nullptr || weight <= 0.0F) return;
    for (const Channel& channel : clip->channels)
        blend_channel(channel, share * clip->seconds, std::min(weight, 1.0F), locals_[channel.node]);
}

void Posture::blend_loop(const Clip* clip, float seconds, float weight) {
    if (clip != nullptr) blend(clip, clip->seconds > 0.0F ? glm::fract(seconds / clip->seconds) : 0.0F, weight);
}

void Posture::blend(const Posture& other, float weight) {
    for (std::size_t node = 0; node < locals_.size(); ++node) {
        const Transform& from = locals_[node];
        const Transform& to = other.locals_[node];
        locals_[node] = {glm::mix(from.translation, to.translation, weight), mixed(from.rotation, to.rotation, weight),
                         glm::mix(from.scale, to.scale, weight)};
    }
}

glm::mat4 Posture::matrix_of(std::size_t node) const {
    glm::mat4 matrix = locals_[node].matrix();
    for (std::optional<std::size_t> above = model_->nodes[node].parent; above; above = model_->nodes[*above].parent)
        matrix = locals_[*above].matrix() * matrix;
    return matrix;
}

void Posture::rotate(std::size_t node, glm::quat rotation) {
    glm::quat inherited(1.0F, 0.0F, 0.0F, 0.0F);
    for (std::optional<std::size_t> above = model_->nodes[node].parent; above; above = model_->nodes[*above].parent)
        inherited = locals_[*above].rotation * inherited;
    locals_[node].rotation = glm::normalize(glm::conjugate(inherited) * rotation * inherited * locals_[node].rotation);
}

void Posture::reach(std::size_t end, glm::vec3 goal) {
    const std::optional<std::size_t> middle = model_->nodes[end].parent;
    const std::optional<std::size_t> root = middle ? model_->nodes[*middle].parent : std::nullopt;
    if (!middle || !root) return;
    const glm::vec3 origin = position_of(*root);
    const glm::vec3 upper = position_of(*middle) - origin;
    const glm::vec3 lower = position_of(end) - origin - upper;
    const float first = glm::length(upper);
    const float second = glm::length(lower);
    const float wanted = glm::distance(goal, origin);
    if (std::min({first, second, wanted, glm::length(upper + lower)}) < kShortestBone) return;

    const float span = std::max(std::min(wanted, first + second), std::abs(first - second) + kShortestBone);
    const glm::vec3 way = (goal - origin) / wanted;
    const glm::vec3 swung = rotation_between(upper + lower, way) * upper;
    const glm::vec3 aside = swung - way * glm::dot(swung, way);
    const float along = (first * first - second * second + span * span) / (2.0F * span);
    const float out = std::sqrt(std::max(first * first - along * along, 0.0F));
    const glm::vec3 knee = way * along + aside * (out / std::max(glm::length(aside), kShortestBone));

    const glm::quat at_root = rotation_between(upper, knee);
    const glm::quat at_middle = rotation_between(at_root * lower, way * span - knee);
    rotate(*root, at_root);
    rotate(*middle, at_middle);
    rotate(end, glm::conjugate(at_middle * at_root));
}

std::vector<glm::mat4> Posture::joint_matrices(const glm::mat4& placement) const {
    std::vector<glm::mat4> nodes(locals_.size());
    for (std::size_t node = 0; node < nodes.size(); ++node) {
        const std::optional<std::size_t> parent = model_->nodes[node].parent;
        nodes[node] = (parent ? nodes[*parent] : placement) * locals_[node].matrix();
    }
    std::vector<glm::mat4> joints;
    joints.reserve(model_->joints.size());
    for (const SkinJoint& joint : model_->joints) joints.push_back(nodes[joint.node] * joint.inverse_bind);
    return joints;
}

glm::vec3 skinned_position(const ModelVertex& vertex, std::span<const glm::mat4> joint_matrices) {
    glm::vec4 sum{};
    for (int slot = 0; slot < 4; ++slot)
        sum += joint_matrices[vertex.joints[slot]] * glm::vec4(vertex.position, 1.0F) * vertex.weights[slot];
    return sum;
}

std::vector<glm::vec3> outline_of(const Model& model, std::span<const glm::mat4> joint_matrices) {
    std::vector<glm::vec3> corners;
    for (const Primitive& primitive : model.primitives)
        for (const std::uint32_t index : model.indices_of(primitive.outlines[1]))
            corners.push_back(skinned_position(model.vertices[index], joint_matrices));
    return corners;
}

Bounds bounds_at_rest(const Model& model) {
    const std::vector<glm::mat4> joints = Posture(model).joint_matrices(glm::mat4(1.0F));
    const glm::vec3 furthest(std::numeric_limits<float>::max());
    Bounds bounds{furthest, -furthest};
    for (const ModelVertex& vertex : model.vertices) {
        const glm::vec3 position = skinned_position(vertex, joints);
        bounds = {glm::min(bounds.least, position), glm::max(bounds.most, position)};
    }
    return bounds;
}

glm::mat4 marker_or_origin(const Model& model, std::string_view name) {
    const std::optional<std::size_t> marker = model.find_node(name);
    if (!marker) return glm::mat4(1.0F);
    // Blender's empties are often scaled to be seen, which must not scale what is put on them.
    glm::mat4 frame = Posture(model).matrix_of(*marker);
    for (int axis = 0; axis < 3; ++axis) frame[axis] /= std::max(glm::length(frame[axis]), 1e-6F);
    return frame;
}

glm::quat rotation_between(glm::vec3 from, glm::vec3 to) {
    // glm gives no turn at all for a quaternion of no length.
    return glm::normalize(glm::quat(glm::length(from) * glm::length(to) + glm::dot(from, to), glm::cross(from, to)));
}

}  // namespace shadowlight::content
