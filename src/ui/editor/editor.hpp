#pragma once

#include "input/controls.hpp"
#include "ui/editor/editor_hands.hpp"
#include "ui/editor/filing.hpp"
#include "ui/editor/proofreader.hpp"
#include "ui/editor/standpoint.hpp"
#include "ui/hud/message_line.hpp"

namespace shadowlight {

// The map and room editor: events go in, and a draw list and requests come out. The first-person preview is the app's
// to draw, in the place that is left for it. All points and sizes here are in framebuffer pixels.
class Editor {
public:
    // The menu model, the controls and the store must outlive it.
    Editor(const std::filesystem::path& font_folder, Lobby& lobby, Controls& controls, DraftStore& store,
           FiledDraft first);

    // Each frame: `advance`, then `handle` the events, then `take_requests`.
    void advance(float seconds);
    void take(std::span<const InputEvent> events);
    // LeaveGame and Quit come only once nothing would be lost. TryDraft is answered by playing `playtest_world()`.
    Requests take_requests();
    // As when the window is closed.
    void ask_to_quit();
    bool is_asking_to_quit() const;
    // For when the program must end without asking.
    void renew_recovery_copy() { filing_.renew_recovery_copy(); }
    void notice(std::string text);
    void set_prompts(Prompts prompts) { prompts_ = std::move(prompts); }

    World trial() const;
    // How the playtest ended, if it was played to an end.
    void end_trial(std::optional<Ending> ending);
    // Where the preview is seen from. Nothing if the cursor is deep in rock.
    std::optional<Standpoint> eye() const { return standpoint_on(bench_.draft(), bench_.cursor(), bench_.facing); }
    // As last drawn. Nothing if there is no preview to show.
    std::optional<Rect> preview_place() const;

    const Workbench& bench() const { return bench_; }
    const Filing& filing() const { return filing_; }
    const EditorLayout& layout() const { return layout_; }
    const DraftMarks& marks() const { return proofreader_.marks(); }
    bool is_in_menu() const { return menus_.screen() != Screen::Play; }
    // The open page's rows. There must be one.
    const Menu& menu() { return menus_.menu(); }

    // Valid until the next call. Menus need a world to be drawn, though the editor's read nothing from it.
    const DrawList& draw(glm::ivec2 size, const World& world);

private:
    void take_one(const InputEvent& event);
    void work_menus(const InputEvent& event);
    void follow_up(bool was_in_menu);
    void perform(Edit edit);
    void go_to_next_mark();
    void try_draft();
    void tell_of_saving();

    Lobby& lobby_;
    Controls& controls_;
    Canvas canvas_;
    Prompts prompts_;
    MenuNavigator menus_{lobby_};
    Workbench bench_;
    Filing filing_;
    EditorLayout layout_;
    EditorHands hands_;
    Proofreader proofreader_;
    MessageLine notices_;
    const MenuPage* quit_question_ = nullptr;
};

}  // namespace shadowlight
