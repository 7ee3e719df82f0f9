#include "content/models/model_file.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <numeric>

#include "content/models/gltf_document.hpp"
#include "content/models/material_maps.hpp"
#include "content/models/mesh_processing.hpp"
#include "content/models/posture.hpp"
#include "files/file_io.hpp"

namespace shadowlight::content {
namespace {

// glTF's models face +z: half a turn about y.
constexpr glm::vec3 kHalfTurn{-1.0F, 1.0F, -1.0F};
constexpr glm::vec3 kFileToTiles = kHalfTurn * kTilesPerMetre;
constexpr float kLargestModel = 50.0F;  // metres from its origin: any more is a slip in units

glm::vec4 vector_of(const std::vector<double>& numbers, glm::vec4 otherwise) {
    for (int index = 0; index < std::min(static_cast<int>(numbers.size()), 4); ++index)
        otherwise[index] = static_cast<float>(std::clamp(numbers[index], -1.0e6, 1.0e6));
    return otherwise;
}

// As x, y, z, w.
glm::vec4 converted_rotation(glm::vec4 rotation) {
    const float length = glm::length(rotation);
    return length > 1e-6F ? rotation * glm::vec4(kHalfTurn, 1.0F) / length : glm::vec4(0, 0, 0, 1);
}

glm::mat4 converted_matrix(const glm::mat4& matrix) {
    return Transform{.scale = kFileToTiles}.matrix() * matrix * Transform{.scale = 1.0F / kFileToTiles}.matrix();
}

Transform rest_of(const tinygltf::Node& node) {
    if (node.matrix.size() != 16) {
        const glm::vec4 rotation = converted_rotation(vector_of(node.rotation, {0, 0, 0, 1}));
        return {kFileToTiles * glm::vec3(vector_of(node.translation, {})),
                glm::quat(rotation.w, rotation.x, rotation.y, rotation.z), vector_of(node.scale, glm::vec4(1.0F))};
    }
    glm::mat4 matrix{};
    for (std::ptrdiff_t column = 0; column < 4; ++column) {
        const auto first = node.matrix.begin() + 4 * column;
        matrix[static_cast<int>(column)] = vector_of({first, first + 4}, {});
    }
    glm::mat3 axes = converted_matrix(matrix);
    glm::vec3 scale = glm::max(glm::vec3(glm::length(axes[0]), glm::length(axes[1]), glm::length(axes[2])), 1e-6F);
    if (glm::determinant(axes) < 0.0F) scale.x = -scale.x;
    for (int axis = 0; axis < 3; ++axis) axes[axis] /= scale[axis];
    return {kFileToTiles * glm::vec3(matrix[3]), glm::normalize(glm::quat_cast(axes)), scale};
}

Properties properties_of(const tinygltf::Value& extras) {
    Properties properties;
    for (const std::string& name : extras.Keys()) {
        const tinygltf::Value& value = extras.Get(name);
        const auto add = [&](const tinygltf::Value& number) {
            if (number.IsBool()) properties.numbers[name].push_back(number.Get<bool>() ? 1.0F : 0.0F);
            if (number.IsNumber()) properties.numbers[name].push_back(vector_of({number.GetNumberAsDouble()}, {}).x);
        };
        add(value);
        for (std::size_t index = 0; index < value.ArrayLen(); ++index) add(value.Get(static_cast<int>(index)));
        if (value.IsString()) properties.texts[name] = value.Get<std::string>();
    }
    return properties;
}

class ModelReader {
public:
    ModelReader(std::string_view bytes, const std::filesystem::path& file) : document_(bytes, file) {
        model_.file = file;
    }

    Model read() && {
        const tinygltf::Scene& scene = document_.element(gltf().scenes, std::max(gltf().defaultScene, 0), "scene");
        model_.properties = properties_of(scene.extras);
        read_nodes(scene);
        read_materials();
        for (std::size_t node = 0; node < sources_.size(); ++node)
            if (sources_[node]->mesh >= 0) read_mesh(node);
        if (model_.primitives.empty()) document_.refuse("has no triangles in its scene.");
        for (const tinygltf::Animation& animation : gltf().animations) read_clip(animation);
        return std::move(model_);
    }

private:
    const tinygltf::Model& gltf() const { return document_.root(); }

    // Breadth first, which puts parents before their children.
    void read_nodes(const tinygltf::Scene& scene) {
        document_.check_count(gltf().nodes.size(), kMostModelNodes, "nodes");
        const auto add = [&](int index, std::optional<std::size_t> parent) {
            const tinygltf::Node& source = document_.element(gltf().nodes, index, "node");
            if (!node_of_.emplace(index, sources_.size()).second)
                document_.refuse(fmt::format("node {} has two parents, or is its own ancestor.", index));
            sources_.push_back(&source);
            model_.nodes.push_back({source.name, parent, rest_of(source)});
        };
        for (const int root : scene.nodes) add(root, std::nullopt);
        for (std::size_t parent = 0; parent < model_.nodes.size(); ++parent)
            for (const int child : sources_[parent]->children) add(child, parent);
    }

    std::optional<std::size_t> read_image(int texture) {
        if (texture < 0) return std::nullopt;
        const int index = document_.element(gltf().textures, texture, "texture").source;
        const auto [entry, is_new] = image_of_.emplace(index, model_.images.size());
        if (!is_new) return entry->second;
        const tinygltf::Image& image = document_.element(gltf().images, index, "image");
        if (image.bufferView < 0) document_.refuse(fmt::format("image {} is not packed into the file.", index));
        const std::string_view bytes = document_.view(image.bufferView);
        document_.check_count(image_bytes_ += bytes.size(), kMostModelBytes, "bytes of images");
        const std::optional<glm::ivec2> size = size_of_image(bytes);
        if (!size) document_.refuse(fmt::format("image {} is neither a PNG nor a JPEG.", index));
        document_.check_count(std::max(size->x, size->y), kLargestMap, "pixels to the side of an image");
        model_.images.emplace_back(bytes);
        return entry->second;
    }

    void read_materials() {
        document_.check_count(gltf().materials.size(), kMostModelMaterials, "materials");
        std::size_t texels = 0;
        for (const tinygltf::Material& source : gltf().materials) {
            const tinygltf::PbrMetallicRoughness& pbr = source.pbrMetallicRoughness;
            const glm::vec4 finish = glm::clamp(vector_of({pbr.roughnessFactor, pbr.metallicFactor}, {}), 0.0F, 1.0F);
            model_.materials.push_back(
                {.name = source.name,
                 .colour = glm::clamp(vector_of(pbr.baseColorFactor, glm::vec4(1.0F)), 0.0F, 1.0F),
                 .roughness = finish.x,
                 .metalness = finish.y,
                 .emission = glm::clamp(vector_of(source.emissiveFactor, {}), 0.0F, 1.0F),
                 .is_two_sided = source.doubleSided,
                 .colour_map = read_image(pbr.baseColorTexture.index),
                 .normal_map = read_image(source.normalTexture.index),
                 .occlusion_map = read_image(source.occlusionTexture.index),
                 .roughness_map = read_image(pbr.metallicRoughnessTexture.index),
                 .emission_map = read_image(source.emissiveTexture.index),
                 .properties = properties_of(source.extras)});
            const glm::ivec2 size = size_of_maps(model_, model_.materials.back());
            document_.check_count(texels += static_cast<std::size_t>(size.x) * size.y, kMostMapTexels,
                                  "texels in its materials");
        }
        model_.materials.push_back({.colour = glm::vec3(0.5F)});  // for triangles that name none
    }

    // Where the joints of the node's skin are among the model's.
    IndexRange read_joints(std::size_t node) {
        const int index = sources_[node]->skin;
        if (const auto found = joints_of_.find(index); found != joints_of_.end()) return found->second;
        const auto first = static_cast<std::uint32_t>(model_.joints.size());
        if (index < 0)
            model_.joints.push_back({node});
        else
            read_skin(document_.element(gltf().skins, index, "skin"));
        document_.check_count(model_.joints.size(), kMostJoints, "bones and separate meshes");
        const IndexRange range{first, static_cast<std::uint32_t>(model_.joints.size()) - first};
        if (index >= 0) joints_of_[index] = range;
        return range;
    }

    void read_skin(const tinygltf::Skin& skin) {
        const bool has_binds = skin.inverseBindMatrices >= 0;
        const std::vector<glm::vec4> columns =
            has_binds ? document_.read(skin.inverseBindMatrices) : std::vector<glm::vec4>();
        if (has_binds && columns.size() < 4 * skin.joints.size())
            document_.refuse("has a skin with fewer matrices than bones.");
        for (std::size_t joint = 0; joint < skin.joints.size(); ++joint) {
            const auto node = node_of_.find(skin.joints[joint]);
            if (node == node_of_.end()) document_.refuse("has a bone that is not in its scene.");
            glm::mat4 bind(1.0F);
            for (int column = 0; column < 4 && has_binds; ++column) bind[column] = columns[4 * joint + column];
            model_.joints.push_back({node->second, converted_matrix(bind)});
        }
    }

    void read_mesh(std::size_t node) {
        const IndexRange joints = read_joints(node);
        for (const tinygltf::Primitive& source :
             document_.element(gltf().meshes, sources_[node]->mesh, "mesh").primitives) {
            if (source.mode != TINYGLTF_MODE_TRIANGLES || !source.attributes.contains("POSITION")) continue;
            document_.check_count(model_.primitives.size() + 1, kMostModelPrimitives, "primitives");
            if (source.material >= 0) document_.element(gltf().materials, source.material, "material");
            Primitive primitive{.node = node,
                                .material = source.material >= 0 ? source.material : model_.materials.size() - 1,
                                .vertices = read_vertices(source)};
            bind_vertices(source, primitive, sources_[node]->skin >= 0, joints);
            primitive.levels[0] = read_triangles(source, primitive.vertices);
            if (!source.attributes.contains("NORMAL")) compute_normals(model_, primitive);
            if (!source.attributes.contains("TANGENT")) compute_tangents(model_, primitive);
            model_.primitives.push_back(primitive);
        }
    }

    // Does nothing if the primitive lacks the attribute.
    template <typename Store>
    void read_attribute(const tinygltf::Primitive& source, const std::string& name, IndexRange vertices, Store store) {
        const auto found = source.attributes.find(name);
        if (found == source.attributes.end()) return;
        const std::vector<glm::vec4> values = document_.read(found->second);
        if (values.size() != vertices.count) document_.refuse(fmt::format("lacks a {} for each vertex.", name));
        for (std::size_t index = 0; index < values.size(); ++index)
            store(model_.vertices[vertices.first + index], values[index]);
    }

    IndexRange read_vertices(const tinygltf::Primitive& source) {
        const std::vector<glm::vec4> positions = document_.read(source.attributes.at("POSITION"));
        document_.check_count(model_.vertices.size() + positions.size(), 3 * kMostModelTriangles, "vertices");
        const IndexRange range{static_cast<std::uint32_t>(model_.vertices.size()),
                               static_cast<std::uint32_t>(positions.size())};
        for (const glm::vec4 position : positions) model_.vertices.push_back({kFileToTiles * glm::vec3(position)});
        const auto direction = [](glm::vec3 way) {
            return glm::length(way) > 1e-6F ? kHalfTurn * glm::normalize(way) : glm::vec3(0, 1, 0);
        };
        read_attribute(source, "NORMAL", range, [&](ModelVertex& to, glm::vec4 way) { to.normal = direction(way); });
        read_attribute(source, "TANGENT", range, [&](ModelVertex& to, glm::vec4 way) {
            to.tangent = {direction(way), way.w < 0.0F ? -1.0F : 1.0F};
        });
        read_attribute(source, "TEXCOORD_0", range, [](ModelVertex& to, glm::vec4 uv) { to.uv = uv; });
        read_attribute(source, "COLOR_0", range, [](ModelVertex& to, glm::vec4 colour) { to.colour = colour; });
        return range;
    }

    void bind_vertices(const tinygltf::Primitive& source, const Primitive& primitive, bool is_skinned,
                       IndexRange joints) {
        if (joints.count == 0) document_.refuse("has a skin without bones.");
        for (std::size_t index = 0; index < primitive.vertices.count; ++index)
            model_.vertices[primitive.vertices.first + index].joints = glm::u8vec4(joints.first);
        if (!is_skinned) return;
        read_attribute(source, "JOINTS_0", primitive.vertices, [&](ModelVertex& to, glm::vec4 bones) {
            if (bones != glm::clamp(bones, 0.0F, static_cast<float>(joints.count - 1)))
                document_.refuse("binds a vertex to a bone that its skin does not have.");
            to.joints += glm::u8vec4(bones);
        });
        read_attribute(source, "WEIGHTS_0", primitive.vertices, [](ModelVertex& to, glm::vec4 weights) {
            weights = glm::max(weights, 0.0F);
            if (const float sum = glm::dot(weights, glm::vec4(1.0F)); sum > 1e-6F) to.weights = weights / sum;
        });
    }

    IndexRange read_triangles(const tinygltf::Primitive& source, IndexRange vertices) {
        const auto first = static_cast<std::uint32_t>(model_.indices.size());
        if (source.indices < 0) {
            model_.indices.resize(first + vertices.count);
            std::iota(model_.indices.begin() + first, model_.indices.end(), vertices.first);
        } else {
            for (const glm::vec4 index : document_.read(source.indices)) {
                if (index.x < 0.0F || index.x >= static_cast<float>(vertices.count))
                    document_.refuse("has a triangle with a corner that is not among its vertices.");
                model_.indices.push_back(vertices.first + static_cast<std::uint32_t>(index.x));
            }
        }
        if (model_.indices.size() % 3 != 0) document_.refuse("has a triangle with a corner missing.");
        document_.check_count(model_.indices.size() / 3, kMostModelTriangles, "triangles");
        return {first, static_cast<std::uint32_t>(model_.indices.size()) - first};
    }

    // Shape keys are left out.
    void read_clip(const tinygltf::Animation& animation) {
        static const std::map<std::string, Channel::Target> targets{{"translation", Channel::Target::Translation},
                                                                    {"rotation", Channel::Target::Rotation},
                                                                    {"scale", Channel::Target::Scale}};
        Clip& clip = model_.clips.emplace_back(Clip{.name = animation.name});
        for (const tinygltf::AnimationChannel& source : animation.channels) {
            const auto node = node_of_.find(source.target_node);
            const auto target = targets.find(source.target_path);
            if (node == node_of_.end() || target == targets.end()) continue;
            Channel& channel = clip.channels.emplace_back(Channel{node->second, target->second});
            read_keys(document_.element(animation.samplers, source.sampler, "animation sampler"), clip.name, channel);
            clip.seconds = std::max(clip.seconds, channel.times.back());
        }
    }

    // A spline's keys are joined by straight lines: each has a tangent on either side, which is skipped.
    void read_keys(const tinygltf::AnimationSampler& sampler, std::string_view clip, Channel& channel) {
        channel.is_stepped = sampler.interpolation == "STEP";
        for (const glm::vec4 time : document_.read(sampler.input)) channel.times.push_back(time.x);
        const std::vector<glm::vec4> values = document_.read(sampler.output);
        const std::size_t per_key = sampler.interpolation == "CUBICSPLINE" ? 3 : 1;
        if (values.size() != per_key * channel.times.size() || !std::ranges::is_sorted(channel.times))
            document_.refuse(fmt::format("the keys of its animation \"{:.64}\" do not match their times.", clip));
        for (std::size_t index = per_key / 2; index < values.size(); index += per_key) {
            glm::vec4 value = values[index];
            if (channel.target == Channel::Target::Translation) value *= glm::vec4(kFileToTiles, 0.0F);
            if (channel.target == Channel::Target::Rotation) value = converted_rotation(value);
            channel.values.push_back(value);
        }
    }

    GltfDocument document_;
    Model model_;
    std::vector<const tinygltf::Node*> sources_;  // of the model's nodes
    // From the file's indices.
    std::map<int, std::size_t> node_of_;
    std::map<int, std::size_t> image_of_;
    std::map<int, IndexRange> joints_of_;
    std::size_t image_bytes_ = 0;
};

void check_extent(const Model& model, std::span<const glm::mat4> joints) {
    const auto is_near = [&](const ModelVertex& vertex) {
        return glm::length(skinned_position(vertex, joints)) <= kLargestModel * kTilesPerMetre;
    };
    if (!std::ranges::all_of(model.vertices, is_near))
        throw files::FileError(
            model.file, fmt::format("reaches more than {} metres from its origin. Check its scale.", kLargestModel));
}

}  // namespace

Model parse_model(std::string_view bytes, const std::filesystem::path& file) {
    Model model = ModelReader(bytes, file).read();
    const std::vector<glm::mat4> at_rest = Posture(model).joint_matrices(glm::mat4(1.0F));
    check_extent(model, at_rest);
    for (Primitive& primitive : model.primitives) {
        const glm::mat4& joint = at_rest[model.vertices[primitive.vertices.first].joints[0]];
        simplify(model, primitive,
                 std::max({glm::length(joint[0]), glm::length(joint[1]), glm::length(joint[2]), 1e-6F}));
        primitive.is_mirrored = glm::determinant(joint) < 0.0F;
    }
    return model;
}

Model read_model(const std::filesystem::path& file) {
    return parse_model(files::read_bytes(file, kMostModelBytes), file);
}

}  // namespace shadowlight::content
