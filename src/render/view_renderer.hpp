#pragma once

#include <filesystem>

#include <glm/vec2.hpp>

#include "scene/scene.hpp"

namespace shadowlight {

struct ViewOptions {
    Quality quality = Quality::High;  // Auto draws as High, scaled by `scale`
    float scale = 1.0F;               // of the view's resolution, for Auto
    bool shadow_map = true;
    bool dust = true;
    bool hand = true;
};

// Draws the first-person view. Needs a current OpenGL 3.3 context for all of its life.
class ViewRenderer {
public:
    explicit ViewRenderer(const std::filesystem::path& shader_folder);

    // Fills the default framebuffer, which is `size` pixels.
    void draw(Scene& scene, glm::ivec2 size, const ViewOptions& options);
};

}  // namespace shadowlight
