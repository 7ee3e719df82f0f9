#include "content/models/gltf_document.hpp"

#include <fmt/format.h>

#include <cmath>
#include <cstring>
#include <limits>

#include "files/file_io.hpp"
#include "files/schema/json.hpp"
#include "files/text.hpp"

namespace shadowlight::content {
namespace {

constexpr std::size_t kGlbHeaderBytes = 12;
constexpr std::size_t kChunkHeaderBytes = 8;
constexpr std::size_t kMostJsonBytes = std::size_t{4} << 20U;
// One accessor may be named any number of times, so the file's size alone does not bound the work.
constexpr std::size_t kMostElementsRead = 4'000'000;
constexpr std::size_t kLongestCause = 200;
constexpr float kLargestNumber = 1.0e7F;

template <typename T>
T value_at(std::string_view bytes, std::size_t offset) {
    T value{};
    std::memcpy(&value, bytes.data() + offset, sizeof value);
    return value;
}

template <typename T>
float whole_number_at(std::string_view bytes, std::size_t offset, bool is_normalised) {
    const auto value = static_cast<float>(value_at<T>(bytes, offset));
    return is_normalised ? std::max(value / static_cast<float>(std::numeric_limits<T>::max()), -1.0F) : value;
}

float component_at(std::string_view bytes, std::size_t offset, const tinygltf::Accessor& accessor) {
    switch (accessor.componentType) {
        case TINYGLTF_COMPONENT_TYPE_BYTE: return whole_number_at<std::int8_t>(bytes, offset, accessor.normalized);
        case TINYGLTF_COMPONENT_TYPE_UNSIGNED_BYTE:
            return whole_number_at<std::uint8_t>(bytes, offset, accessor.normalized);
        case TINYGLTF_COMPONENT_TYPE_SHORT: return whole_number_at<std::int16_t>(bytes, offset, accessor.normalized);
        case TINYGLTF_COMPONENT_TYPE_UNSIGNED_SHORT:
            return whole_number_at<std::uint16_t>(bytes, offset, accessor.normalized);
        case TINYGLTF_COMPONENT_TYPE_UNSIGNED_INT: return whole_number_at<std::uint32_t>(bytes, offset, false);
        case TINYGLTF_COMPONENT_TYPE_FLOAT: return value_at<float>(bytes, offset);
        default: return std::numeric_limits<float>::quiet_NaN();
    }
}

// A model is one file: it cannot name another, and its images are taken from their views later.
tinygltf::TinyGLTF self_contained_parser() {
    tinygltf::TinyGLTF parser;
    tinygltf::FsCallbacks no_files{};
    no_files.FileExists = [](const std::string&, void*) { return false; };
    no_files.ExpandFilePath = [](const std::string& path, void*) { return path; };
    no_files.ReadWholeFile = [](auto*, auto*, const std::string&, void*) { return false; };
    no_files.WriteWholeFile = [](auto*, const std::string&, const auto&, void*) { return false; };
    parser.SetFsCallbacks(no_files);
    parser.SetImageLoader([](auto...) { return true; }, nullptr);
    return parser;
}

// What is wrong, if anything is.
std::optional<std::string> parse_into(tinygltf::Model& root, std::string_view bytes) {
    std::string error;
    std::string warning;
    try {
        const bool is_read = self_contained_parser().LoadBinaryFromMemory(
            &root, &error, &warning, reinterpret_cast<const unsigned char*>(bytes.data()),
            static_cast<unsigned int>(bytes.size()));
        return is_read ? std::nullopt : std::optional(error);
    } catch (const std::out_of_range&) {  // tinygltf's answer to a buffer of no length
        return "a buffer is empty.";
    }
}

}  // namespace

GltfDocument::GltfDocument(std::string_view bytes, std::filesystem::path file) : file_(std::move(file)) {
    check_container(bytes);
    if (const std::optional<std::string> error = parse_into(root_, bytes))
        refuse("is not a valid glTF file: " + error->substr(0, std::min(error->find('\n'), kLongestCause)));
    for (const std::string& extension : root_.extensionsRequired)
        if (extension != "KHR_mesh_quantization")
            refuse(fmt::format("needs the extension {:.64}. Export it without compression.", extension));
}

void GltfDocument::check_container(std::string_view bytes) const {
    if (!bytes.starts_with("glTF") || bytes.size() < kGlbHeaderBytes + kChunkHeaderBytes)
        refuse("is not a binary glTF file. Export it as .glb.");
    for (std::size_t at = kGlbHeaderBytes; at < bytes.size();) {
        const std::size_t left = bytes.size() - at;
        if (left < kChunkHeaderBytes || value_at<std::uint32_t>(bytes, at) > left - kChunkHeaderBytes)
            refuse("is cut off.");
        at += kChunkHeaderBytes + value_at<std::uint32_t>(bytes, at);
    }
    const std::string_view json =
        bytes.substr(kGlbHeaderBytes + kChunkHeaderBytes, value_at<std::uint32_t>(bytes, kGlbHeaderBytes));
    check_count(json.size(), kMostJsonBytes, "bytes of JSON");
    if (const std::optional<files::DocumentError> error = files::find_limit_error(json)) refuse(error->problem + ".");
}

std::string_view GltfDocument::view(int index) const {
    const tinygltf::BufferView& part = element(root_.bufferViews, index, "buffer view");
    const std::vector<unsigned char>& buffer = element(root_.buffers, part.buffer, "buffer").data;
    if (part.byteOffset > buffer.size() || part.byteLength > buffer.size() - part.byteOffset)
        refuse(fmt::format("buffer view {} runs past the end of its buffer.", index));
    return {reinterpret_cast<const char*>(buffer.data()) + part.byteOffset, part.byteLength};
}

std::vector<glm::vec4> GltfDocument::read(int accessor) {
    const tinygltf::Accessor& layout = element(root_.accessors, accessor, "accessor");
    if (layout.sparse.isSparse) refuse(fmt::format("accessor {} is sparse, which the game does not read.", accessor));
    const std::string_view bytes = view(layout.bufferView);
    check_count(layout.count, kMostElementsRead - elements_read_, "elements in an accessor");
    elements_read_ += layout.count;

    const int stride = layout.ByteStride(root_.bufferViews[layout.bufferView]);
    const std::size_t components = tinygltf::GetNumComponentsInType(layout.type);
    const std::size_t size = tinygltf::GetComponentSizeInBytes(layout.componentType);
    if (stride <= 0 || layout.count == 0 || layout.byteOffset > bytes.size() ||
        (layout.count - 1) * stride + components * size > bytes.size() - layout.byteOffset)
        refuse(fmt::format("accessor {} does not fit its buffer view.", accessor));

    const std::size_t columns = (components + 3) / 4;
    std::vector<glm::vec4> elements(layout.count * columns);
    for (std::size_t index = 0; index < layout.count; ++index) {
        for (std::size_t component = 0; component < components; ++component) {
            const float value = component_at(bytes, layout.byteOffset + index * stride + component * size, layout);
            if (std::isnan(value) || std::abs(value) > kLargestNumber)
                refuse(fmt::format("accessor {} holds a number that is out of range.", accessor));
            elements[index * columns + component / 4][static_cast<int>(component % 4)] = value;
        }
    }
    return elements;
}

void GltfDocument::refuse(const std::string& problem) const {
    throw files::FileError(file_, files::sanitised_text(problem));
}

void GltfDocument::refuse_missing(std::string_view what, int index) const {
    refuse(fmt::format("refers to {} {}, which it does not have.", what, index));
}

void GltfDocument::check_count(std::size_t count, std::size_t most, std::string_view what) const {
    if (count > most) refuse(fmt::format("has {} {}, and may have {}.", count, what, most));
}

}  // namespace shadowlight::content
