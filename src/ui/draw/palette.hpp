#pragma once

#include <glm/vec3.hpp>
#include <glm/vec4.hpp>

namespace shadowlight {

using Colour = glm::vec4;  // sRGB and opacity, 0 to 1

// For drawing on the dark.
inline const Colour kChalk{0.88F, 0.84F, 0.74F, 1.0F};
inline const Colour kAsh{0.62F, 0.59F, 0.52F, 1.0F};
inline const Colour kLamplight{1.0F, 0.83F, 0.52F, 1.0F};
inline const Colour kBlood{0.93F, 0.23F, 0.16F, 1.0F};
inline const Colour kAlarm{1.0F, 0.47F, 0.36F, 1.0F};  // red enough to warn, light enough to read
inline const Colour kSoot{0.0F, 0.0F, 0.0F, 1.0F};

// For drawing on paper.
inline const Colour kPaper{0.80F, 0.72F, 0.56F, 1.0F};
inline const Colour kInk{0.10F, 0.07F, 0.05F, 1.0F};
inline const Colour kFadedInk{0.29F, 0.22F, 0.15F, 1.0F};
inline const Colour kRedInk{0.52F, 0.07F, 0.04F, 1.0F};
inline const Colour kBlueInk{0.06F, 0.17F, 0.33F, 1.0F};

inline Colour faded(Colour colour, float opacity) { return {glm::vec3(colour), colour.a * opacity}; }
inline Colour shaded(Colour colour, float light) { return {glm::vec3(colour) * light, colour.a}; }

}  // namespace shadowlight
