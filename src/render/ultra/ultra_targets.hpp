#pragma once

#include <array>
#include <vector>

#include "render/render_target.hpp"

namespace shadowlight::render {

// Two targets that take turns, so that a pass can read what it drew in the frame before.
class HistoryTarget {
public:
    HistoryTarget(glm::ivec2 size, const std::vector<GLint>& colour_formats);

    void advance() { std::swap(targets_.front(), targets_.back()); }
    const RenderTarget& current() const { return targets_.front(); }
    const RenderTarget& previous() const { return targets_.back(); }

private:
    std::array<RenderTarget, 2> targets_;
};

// All that ultra's passes draw into, for a view of one size. The shader named beside each says what it holds.
struct UltraTargets {
    explicit UltraTargets(glm::ivec2 size);

    RenderTarget gbuffer;             // gbuffer.glsl
    RenderTarget bounce_lights;       // bounce.glsl
    RenderTarget sampled;             // indirect.frag
    RenderTarget filtered;            // indirect_filter.frag
    RenderTarget lit;                 // lighting.frag
    HistoryTarget resolved;           // antialias.frag
    std::vector<RenderTarget> bloom;  // bloom_down.frag: each is half as wide as the last
};

}  // namespace shadowlight::render
