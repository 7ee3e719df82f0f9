#pragma once

#include <map>

#include "render/program.hpp"

namespace shadowlight {

// The view's programs. Each is compiled when first used, with its samplers and the frame's uniforms connected.
class ShaderShelf {
public:
    explicit ShaderShelf(std::filesystem::path folder) : folder_(std::move(folder)) {}

    // For every program that is used from now on.
    void define_for_all(std::vector<std::string> defines) { common_ = std::move(defines); }
    // Names are without their extensions. The program is left in use.
    const Program& use(const std::string& vertex, const std::string& fragment,
                       const std::vector<std::string>& defines = {});
    // For a fragment shader that `draw_fullscreen` will run over a whole target.
    const Program& use_on_screen(const std::string& fragment, const std::vector<std::string>& defines = {}) {
        return use("screen", fragment, defines);
    }
    void cover() const;

private:
    std::filesystem::path folder_;
    std::vector<std::string> common_;
    std::map<std::string, Program> programs_;
    GlVertexArray no_vertices_;
};

}  // namespace shadowlight
