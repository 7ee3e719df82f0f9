// Where something stands, and how it is turned.
#pragma once

#include <glm/gtc/matrix_transform.hpp>

#include "terrain/space.hpp"

namespace shadowlight::terrain {

// `at`, `turned` and the rest return a changed copy, so that a part is placed relative to its parent.
template <typename Self>
class Framed {
public:
    Self within(const glm::mat4& inner) const { return framed(frame_ * inner); }
    Self at(glm::vec3 offset) const { return framed(glm::translate(frame_, offset)); }
    Self scaled(glm::vec3 factors) const { return framed(glm::scale(frame_, factors)); }
    Self scaled(float factor) const { return scaled(glm::vec3(factor)); }
    // In degrees. A model faces -z; `turned` gives it a bearing, `tipped` raises its front, `rolled` lowers its right.
    Self turned(float degrees) const { return rotated(degrees, {0, -1, 0}); }
    Self tipped(float degrees) const { return rotated(degrees, {1, 0, 0}); }
    Self rolled(float degrees) const { return rotated(degrees, {0, 0, -1}); }

    const glm::mat4& frame() const { return frame_; }
    glm::vec3 to_world(glm::vec3 point) const { return frame_ * glm::vec4(point, 1.0F); }

protected:
    glm::mat4 frame_{1.0F};

private:
    Self rotated(float degrees, glm::vec3 axis) const {
        return framed(glm::rotate(frame_, glm::radians(degrees), axis));
    }
    Self framed(const glm::mat4& frame) const {
        Self changed = static_cast<const Self&>(*this);
        changed.frame_ = frame;
        return changed;
    }
};

class Frame : public Framed<Frame> {
public:
    Frame() = default;
    template <typename Other>
    Frame(const Framed<Other>& other) {
        frame_ = other.frame();
    }
};

// About the middle of the cell's floor.
inline Frame on_tile(Cell cell) { return Frame().at(at_height(middle_of(cell), 0.0F)); }

}  // namespace shadowlight::terrain
