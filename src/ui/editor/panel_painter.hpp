// All that stands round the board: the tools, the brushes, the list of issues, and the controls.
#pragma once

#include "ui/editor/editor_hands.hpp"
#include "ui/editor/filing.hpp"
#include "ui/editor/proofreader.hpp"

namespace shadowlight {

struct EditorPanels {
    const EditorLayout& layout;
    const Workbench& bench;
    const Filing& filing;
    const Proofreader& proofreader;
    const EditorHands& hands;
    std::string mode_title;
    bool has_preview = false;
};

// Blacks out all but the board.
void draw_surround(Canvas& canvas, const EditorLayout& layout);

// Over the surround.
void draw_panels(Canvas& canvas, const EditorPanels& panels);

}  // namespace shadowlight
