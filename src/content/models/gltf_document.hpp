// A binary glTF file, parsed. tinygltf trusts a file's indices and offsets, so all reading goes through these checks.
#pragma once

#include <tiny_gltf.h>
#include <glm/glm.hpp>

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

namespace shadowlight::content {

// Whatever is wrong throws files::FileError.
class GltfDocument {
public:
    // `file` is for the messages.
    GltfDocument(std::string_view bytes, std::filesystem::path file);

    const tinygltf::Model& root() const { return root_; }

    template <typename T>
    const T& element(const std::vector<T>& list, int index, std::string_view what) const {
        if (index < 0 || static_cast<std::size_t>(index) >= list.size()) refuse_missing(what, index);
        return list[index];
    }
    // An accessor's elements, four numbers to each. A matrix takes four of them, and missing numbers are 0.
    std::vector<glm::vec4> read(int accessor);
    std::string_view view(int index) const;

    [[noreturn]] void refuse(const std::string& problem) const;
    void check_count(std::size_t count, std::size_t most, std::string_view what) const;

private:
    [[noreturn]] void refuse_missing(std::string_view what, int index) const;
    void check_container(std::string_view bytes) const;

    std::filesystem::path file_;
    tinygltf::Model root_;
    std::size_t elements_read_ = 0;
};

}  // namespace shadowlight::content
