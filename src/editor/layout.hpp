#pragma once

#include <string_view>
#include <vector>

#include "editor/keys.hpp"
#include "ui/draw/geometry.hpp"

namespace shadowlight::editor {

inline constexpr ui::Point kEditorMinSize{1180.0F, 720.0F};

struct EditorButton {
    std::string_view label;
    Edit edit;
    ui::Rect rect;
};

// Where the parts of the editor are, in the canvas's units.
struct EditorLayout {
    float pixels_per_unit = 1.0F;
    ui::Rect board;
    ui::Rect left;   // the column of tools, brushes and the preview, within its margins
    ui::Rect right;  // that of issues and controls
    ui::Rect preview;
    std::vector<EditorButton> buttons;
    std::vector<ui::Rect> swatches;  // one for each brush
};

EditorLayout lay_out_editor(ui::Point screen, float pixels_per_unit, std::size_t brush_count);

}  // namespace shadowlight::editor
