// Draws the editor: the draft on the map's own paper, and the panels round it.
#pragma once

#include "editor/controller.hpp"
#include "editor/file_manager.hpp"
#include "editor/preview.hpp"
#include "editor/validation.hpp"
#include "editor/workspace.hpp"
#include "ui/draw/canvas.hpp"

namespace shadowlight::editor {

// With its issues, the cursor and the preview's eye. It may spill by a tile or two over the viewport's frame.
void draw_board(ui::Canvas& canvas, const Workspace& workspace, const Issues& issues, std::optional<Viewpoint> eye);

// One tile of the draft's kind that has been painted with the brush.
void draw_swatch(ui::Canvas& canvas, const Workspace& workspace, const Brush& brush, ui::Rect square);

// All that stands round the board: the tools, the brushes, the list of issues, and the controls.

struct EditorPanels {
    const EditorLayout& layout;
    const Workspace& workspace;
    const FileManager& file_manager;
    const Validator& validator;
    const EditorController& controller;
    std::string mode_title;
    bool has_preview = false;
};

// Blacks out all but the board.
void draw_surround(ui::Canvas& canvas, const EditorLayout& layout);

// Over the surround.
void draw_panels(ui::Canvas& canvas, const EditorPanels& panels);

}  // namespace shadowlight::editor
