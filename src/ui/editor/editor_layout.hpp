#pragma once

#include <string_view>
#include <vector>

#include "ui/draw/plane.hpp"
#include "ui/editor/editor_keys.hpp"

namespace shadowlight {

inline constexpr Point kEditorRoom{1180.0F, 720.0F};

struct EditorButton {
    std::string_view label;
    Edit edit;
    Rect place;
};

// Where the parts of the editor are, in the canvas's units.
struct EditorLayout {
    float pixels_per_unit = 1.0F;
    Rect board;
    Rect left;   // the column of tools, brushes and the preview, within its margins
    Rect right;  // that of issues and controls
    Rect preview;
    std::vector<EditorButton> buttons;
    std::vector<Rect> swatches;  // one for each brush
};

EditorLayout lay_out_editor(Point screen, float pixels_per_unit, std::size_t brush_count);

}  // namespace shadowlight
