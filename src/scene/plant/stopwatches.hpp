// The moving parts of a plant.
#pragma once

#include <map>

#include "grid/cell.hpp"
#include "scene/easing.hpp"

namespace shadowlight {

// How long ago each tile was last used.
class Stopwatches {
public:
    void start(Cell cell) { started_[{cell.x, cell.y}] = now_; }
    void advance(float seconds) { now_ += seconds; }

    // At least kLongAgo if it never was, and still counting.
    float since(Cell cell) const {
        const auto found = started_.find({cell.x, cell.y});
        return now_ - (found == started_.end() ? -kLongAgo : found->second);
    }

private:
    float now_ = 0.0F;
    std::map<std::pair<int, int>, float> started_;
};

}  // namespace shadowlight
