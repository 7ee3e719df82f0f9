#include "editor/layout.hpp"

#include <span>

#include "content/words/words.hpp"

namespace shadowlight::editor {
namespace {

constexpr float kEditorMargin = 16.0F;
constexpr float kLeftColumn = 320.0F;
constexpr float kRightColumn = 244.0F;
constexpr float kBarHeight = 42.0F;
constexpr float kButtonHeight = 30.0F;
constexpr float kToolsTop = 84.0F;
constexpr ui::Rect kSwatchArea{{kEditorMargin, 128.0F}, {kEditorMargin + kLeftColumn, 428.0F}};
constexpr float kPreviewHeight = 220.0F;

void add_buttons(EditorLayout& layout, ui::Point corner, float width, std::initializer_list<EditorButton> buttons) {
    constexpr float kGap = 6.0F;
    const float pitch = (width + kGap) / static_cast<float>(buttons.size());
    for (const EditorButton& button : buttons) {
        layout.buttons.push_back(
            {button.label, button.edit, {corner, corner + ui::Point(pitch - kGap, kButtonHeight)}});
        corner.x += pitch;
    }
}

std::vector<ui::Rect> lay_out_swatches(std::size_t count) {
    std::size_t columns = 6;
    const auto side = [&] { return kSwatchArea.size().x / static_cast<float>(columns); };
    while (count > columns * static_cast<std::size_t>(kSwatchArea.size().y / side())) ++columns;
    std::vector<ui::Rect> swatches;
    for (std::size_t index = 0; index < count; ++index) {
        const ui::Point corner = kSwatchArea.low + side() * ui::Point(index % columns, index / columns);
        swatches.push_back({corner, corner + side()});
    }
    return swatches;
}

}  // namespace

EditorLayout lay_out_editor(ui::Point screen, float pixels_per_unit, std::size_t brush_count) {
    const ui::Point far = screen - kEditorMargin;
    EditorLayout layout{.pixels_per_unit = pixels_per_unit,
                        .left = {ui::Point(kEditorMargin), {kEditorMargin + kLeftColumn, far.y}},
                        .right = {{far.x - kRightColumn, kEditorMargin}, far},
                        .swatches = lay_out_swatches(brush_count)};
    layout.board = {{layout.left.high.x + kEditorMargin, kBarHeight},
                    {layout.right.low.x - kEditorMargin, screen.y - kBarHeight}};
    layout.preview = {{kEditorMargin, far.y - kPreviewHeight}, layout.left.high};
    add_buttons(layout, {kEditorMargin, kToolsTop}, kLeftColumn,
                {{content::tr("editor.pencil"), Edit::Pencil},
                 {content::tr("editor.line"), Edit::Line},
                 {content::tr("editor.box"), Edit::Box},
                 {content::tr("editor.fill"), Edit::Fill}});
    add_buttons(layout, {layout.board.low.x, (kBarHeight - kButtonHeight) / 2.0F}, layout.board.size().x,
                {{content::tr("editor.menu"), Edit::Menu},
                 {content::tr("editor.save"), Edit::Save},
                 {content::tr("editor.undo"), Edit::Undo},
                 {content::tr("editor.redo"), Edit::Redo},
                 {content::tr("editor.show_all"), Edit::ShowAll},
                 {content::tr("editor.play"), Edit::Playtest}});
    return layout;
}

}  // namespace shadowlight::editor
