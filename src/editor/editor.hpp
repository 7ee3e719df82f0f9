#pragma once

#include "editor/controller.hpp"
#include "editor/file_manager.hpp"
#include "editor/preview.hpp"
#include "editor/validation.hpp"
#include "input/controls.hpp"
#include "ui/hud/message_log.hpp"

namespace shadowlight::editor {

// The map and room editor: events go in, and a draw list and requests come out. The first-person preview is the app's
// to draw, in the place that is left for it. All points and sizes here are in framebuffer pixels.
class Editor {
public:
    // The menu model, the controls and the store must outlive it.
    Editor(const std::filesystem::path& font_folder, ui::MenuModel& menu_model, input::Controls& controls,
           DraftStore& store, DraftFile first);

    // Each frame: `advance`, then `handle` the events, then `take_requests`.
    void advance(float seconds);
    void handle(std::span<const input::InputEvent> events);
    // LeaveGame and Quit come only once nothing would be lost. StartPlaytest is answered by playing `playtest_world()`.
    ui::Requests take_requests();
    // As when the window is closed.
    void ask_to_quit();
    bool is_asking_to_quit() const;
    // For when the program must end without asking.
    void update_recovery_copy() { file_manager_.update_recovery_copy(); }
    void notify(std::string text);
    void set_prompts(input::Prompts prompts) { prompts_ = std::move(prompts); }

    rules::World playtest_world() const;
    // How the playtest ended, if it was played to an end.
    void end_playtest(std::optional<rules::Ending> ending);
    // Where the preview is seen from. Nothing if the cursor is deep in rock.
    std::optional<Viewpoint> eye() const {
        return viewpoint_on(workspace_.draft(), workspace_.cursor(), workspace_.facing);
    }
    // As last drawn. Nothing if there is no preview to show.
    std::optional<ui::Rect> preview_rect() const;

    const Workspace& workspace() const { return workspace_; }
    const FileManager& file_manager() const { return file_manager_; }
    const EditorLayout& layout() const { return layout_; }
    const Issues& issues() const { return validator_.issues(); }
    bool is_in_menu() const { return menus_.screen() != ui::Screen::Play; }
    // The open page's rows. There must be one.
    const ui::Menu& menu() { return menus_.menu(); }

    // Valid until the next call. Menus need a world to be drawn, though the editor's read nothing from it.
    const ui::DrawList& draw(glm::ivec2 size, const rules::World& world);

private:
    void handle_one(const input::InputEvent& event);
    void handle_in_menus(const input::InputEvent& event);
    void flush_actions(bool was_in_menu);
    void perform(Edit edit);
    void go_to_next_issue();
    void start_playtest();
    void announce_saves();

    ui::MenuModel& menu_model_;
    input::Controls& controls_;
    ui::Canvas canvas_;
    input::Prompts prompts_;
    ui::MenuNavigator menus_{menu_model_};
    Workspace workspace_;
    FileManager file_manager_;
    EditorLayout layout_;
    EditorController controller_;
    Validator validator_;
    ui::MessageLog notices_;
    const ui::MenuPage* quit_question_ = nullptr;
};

}  // namespace shadowlight::editor
