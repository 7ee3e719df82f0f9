#include "content/models/model.hpp"

#include <algorithm>

namespace shadowlight::content {

float Properties::number(std::string_view name, float otherwise) const {
    const auto found = numbers.find(name);
    return found != numbers.end() && found->second.size() == 1 ? found->second[0] : otherwise;
}

glm::vec3 Properties::colour(std::string_view name, glm::vec3 otherwise) const {
    const auto found = numbers.find(name);
    if (found == numbers.end() || found->second.size() < 3) return otherwise;
    return {found->second[0], found->second[1], found->second[2]};
}

std::string_view Properties::text(std::string_view name) const {
    const auto found = texts.find(name);
    return found != texts.end() ? std::string_view(found->second) : std::string_view();
}

glm::mat4 Transform::matrix() const {
    const glm::mat3 axes = glm::mat3_cast(rotation);
    return {{axes[0] * scale.x, 0.0F}, {axes[1] * scale.y, 0.0F}, {axes[2] * scale.z, 0.0F}, {translation, 1.0F}};
}

std::optional<std::size_t> Model::find_node(std::string_view name) const {
    const auto found = std::ranges::find(nodes, name, &Node::name);
    return found == nodes.end() ? std::nullopt : std::optional(static_cast<std::size_t>(found - nodes.begin()));
}

std::vector<std::size_t> Model::find_nodes(std::string_view stem) const {
    std::vector<std::size_t> found;
    for (std::size_t node = 0; node < nodes.size(); ++node) {
        const std::string_view name = nodes[node].name;
        if (name.substr(0, name.find('.')) == stem) found.push_back(node);
    }
    return found;
}

const Clip* Model::find_clip(std::string_view name) const {
    const auto found = std::ranges::find(clips, name, &Clip::name);
    return found == clips.end() ? nullptr : &*found;
}

}  // namespace shadowlight::content
