#include "render/shader_shelf.hpp"

#include <array>

#include "render/target.hpp"

namespace shadowlight {

const Program& ShaderShelf::use(const std::string& vertex, const std::string& fragment,
                                const std::vector<std::string>& defines) {
    static constexpr std::array<const char*, static_cast<std::size_t>(Sampler::Scratch)> kSamplerNames{
        "field", "blotches", "surfaces",     "cones", "shadow_map",   "haze_map",        "lattice", "surface_nearest",
        "marks", "view",     "view_nearest", "drawn", "lamp_amounts", "lamp_directions", "linings"};

    std::string key = vertex + ' ' + fragment;
    std::vector<std::string> all = common_;
    all.insert(all.end(), defines.begin(), defines.end());
    for (const std::string& name : all) key += ' ' + name;
    auto found = programs_.find(key);
    if (found == programs_.end()) {
        if (is_on_llvmpipe()) all.emplace_back("ON_LLVMPIPE");
        found = programs_.try_emplace(key, folder_ / (vertex + ".vert"), folder_ / (fragment + ".frag"), all).first;
        found->second.use();
        for (std::size_t unit = 0; unit < kSamplerNames.size(); ++unit)
            found->second.set(kSamplerNames[unit], static_cast<int>(unit));
    }
    found->second.use();
    return found->second;
}

void ShaderShelf::cover() const {
    glBindVertexArray(no_vertices_.id());
    glDrawArrays(GL_TRIANGLES, 0, 3);
}

}  // namespace shadowlight
